//! Printing: colour where it is wanted, and other people's text kept harmless.

use itertools::Itertools;
use std::io::{IsTerminal, Write};

/// Prints a line, in colour on a terminal or under `CLICOLOR_FORCE`, but never under `NO_COLOR`.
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

/// Like `escaped`, but a space of any width stays, so that a path can be copied from the screen.
pub fn visible(text: &str) -> String {
    escaped_where(text, |character| !is_an_odd_space(character))
}

/// Escapes what `visible` lets through, except in these names. It is for a compiler's or a
/// program's message, in which an odd space may be the fault, or a part of a path.
pub(crate) fn odd_spaces_escaped(text: &str, names: &[String]) -> String {
    let escape = |text: &str| escaped_where(text, is_an_odd_space);
    let restore = |text: String, name: &String| text.replace(&escape(name), name);
    // One name may be a part of another.
    let longest_first = names.iter().sorted_by_key(|name| name.len()).rev();
    longest_first.fold(escape(text), restore)
}

/// Escapes every character that is invisible or that a terminal would obey. It is for inputs and
/// outputs, in which an odd space may be the fault.
pub fn escaped(text: &str) -> String {
    escaped_where(text, |_| true)
}

fn escaped_where(text: &str, applies: fn(char) -> bool) -> String {
    let show = |character: char| match applies(character) && !"\"'\\".contains(character) {
        true => character.escape_debug().to_string(),
        false => character.to_string(),
    };
    text.chars().map(show).collect()
}

fn is_an_odd_space(character: char) -> bool {
    matches!(
        character,
        '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200B}' | '\u{202F}' | '\u{205F}' | '\u{3000}'
    )
}

/// At most `width` characters, with `…` where more were cut.
pub fn shorten(text: &str, width: usize) -> String {
    match text.char_indices().nth(width) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

pub(crate) const QUOTED_LINES: usize = 12;
pub(crate) const QUOTED_WIDTH: usize = 200;

/// The first lines of a program's output, marked as a quotation.
pub fn quoted_start(text: &str) -> Vec<String> {
    let lines = text.trim_end().lines().take(QUOTED_LINES);
    Vec::from_iter(lines.map(|line| format!("| {}", escaped(&shorten(line, QUOTED_WIDTH)))))
}

/// Shows on standard error how far a long job is: in place on a terminal, and else at each quarter.
pub fn progress(label: &str, done: u32, total: u32) {
    let (mut stderr, line) = (std::io::stderr(), format!("  {label}{done}/{total}"));
    let quarter = |done: u32| 4 * u64::from(done) / u64::from(total);
    // The cursor goes back to the start, so that the next line, which is longer, covers this one.
    let _ = match stderr.is_terminal() {
        true => write!(stderr, "{line}\r"),
        false if quarter(done) > quarter(done - 1) => writeln!(stderr, "{line}"),
        false => Ok(()),
    };
}

/// "1 step", "2 steps".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
