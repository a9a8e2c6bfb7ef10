//! Compares outputs as judges do, and shows the first difference.

use crate::terminal::{escaped, shorten};
use itertools::Itertools;

/// The lines, in any line-end style, without trailing spaces and trailing blank lines.
/// They stay bytes, so that two different invalid bytes never count as equal.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    pieces
        .map(|piece| piece.strip_suffix(b"\r\n").unwrap_or(piece))
        .flat_map(|piece| piece.split(|&byte| byte == b'\r'))
        .map(<[u8]>::trim_ascii_end)
}

/// `None` if the outputs agree, and otherwise a few lines around the first difference.
pub fn difference(expected: &[u8], actual: &[u8]) -> Option<Vec<String>> {
    let pairs = || {
        lines(expected)
            .zip_longest(lines(actual))
            .map(|pair| pair.left_and_right())
    };
    let (first, (want, got)) = pairs().find_position(|(want, got)| want != got)?;
    let bytes = want.unwrap_or_default().iter().zip(got.unwrap_or_default());
    let column = bytes.take_while(|(a, b)| a == b).count();
    let mut report = Vec::new();
    for (index, (want, got)) in pairs()
        .enumerate()
        .take(first + 3)
        .skip(first.saturating_sub(2))
    {
        let from = if index == first {
            column.saturating_sub(30)
        } else {
            0
        };
        let label = format!("line {}", index + 1);
        if want == got {
            report.push(format!("{label:<10} both     {}", excerpt(want, from)));
        } else {
            report.push(format!("{label:<10} expected {}", excerpt(want, from)));
            report.push(format!("{:<10} got      {}", "", excerpt(got, from)));
        }
    }
    Some(report)
}

/// Quotes a line from about byte `from` on. The quotes make leading spaces visible.
fn excerpt(line: Option<&[u8]>, from: usize) -> String {
    let Some(line) = line else {
        return "the end of the output".to_owned();
    };
    let starts_character = |&index: &usize| line.get(index).is_none_or(|byte| byte & 0xC0 != 0x80);
    let from = (1..=from).rev().find(starts_character).unwrap_or(0);
    let text: String = line[from..line.len().min(from + 400)]
        .utf8_chunks()
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect();
    let cut = if from > 0 { "…" } else { "" };
    format!("\"{cut}{}\"", escaped(&shorten(&text, 70)))
}
