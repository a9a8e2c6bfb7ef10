//! Printing: colour where it is wanted, and other people's text kept harmless.

use itertools::Itertools;
use std::io::Write;
use textwrap::core::display_width;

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

/// Lines with the cells padded into columns; those in `numeric` are aligned to the right.
pub fn columns(rows: &[Vec<String>], numeric: impl Fn(usize) -> bool, gap: &str) -> Vec<String> {
    let width_of = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let widths = (0..rows.first().map_or(0, Vec::len))
        .filter_map(width_of)
        .collect_vec();
    let pad = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(cell));
        if numeric(column) {
            padding + cell
        } else {
            format!("{cell}{padding}")
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(pad).join(gap))
        .collect()
}

/// "1 step", "2 steps".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
