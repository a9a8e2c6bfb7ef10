//! Changes to a text, by byte range.

use std::ops::Range;
use syn::spanned::Spanned;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// An edit inside the range of another is dropped.
    pub fn apply(mut self, text: &str) -> String {
        self.0
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, replacement) in self.0 {
            if range.start >= done {
                result += &text[done..range.start];
                result += &replacement;
                done = range.end;
            }
        }
        result + &text[done..]
    }
}

pub fn range_of(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The start of the next line if only blanks or a comment follow `at`, and otherwise `at`.
pub fn past_line_end(text: &str, at: usize) -> usize {
    let rest = text[at..].split_inclusive('\n').next().unwrap_or_default();
    let is_spare = rest.trim().is_empty() || rest.trim().starts_with("//");
    at + if is_spare { rest.len() } else { 0 }
}

/// Widens a range to its whole lines, if it has them to itself.
pub fn with_its_lines(text: &str, range: Range<usize>) -> Range<usize> {
    let before = text[..range.start].trim_end_matches([' ', '\t']);
    let end = past_line_end(text, range.end);
    if (before.is_empty() || before.ends_with('\n')) && end > range.end {
        return before.len()..end;
    }
    range
}
