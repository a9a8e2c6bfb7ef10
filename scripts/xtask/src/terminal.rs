//! Printing: colour where it is wanted, and other people's text kept harmless.

use itertools::Itertools;
use std::io::Write;

/// Prints a line, in colour only on a terminal and without `NO_COLOR`.
///
/// A closed pipe is ignored, so that the exit code still tells how the command went.
pub fn say(line: impl AsRef<str>) {
    let _ = writeln!(anstream::stdout(), "{}", line.as_ref());
}

/// Prints to standard error, which keeps standard output for the result.
pub fn note(text: impl AsRef<str>) {
    let lines = text.as_ref().lines().map(visible).join("\n");
    let _ = writeln!(std::io::stderr(), "{lines}");
}

pub fn report(error: &anyhow::Error) {
    note(format!("error: {error:#}"));
}

/// Escapes every character that is invisible or that a terminal would obey.
pub fn visible(text: &str) -> String {
    let show = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(show).collect()
}

/// At most `width` characters, with `…` where more were cut.
pub fn shorten(text: &str, width: usize) -> String {
    match text.char_indices().nth(width) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
