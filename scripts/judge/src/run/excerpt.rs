//! The start and the end of a program's messages. Some languages put a crash's cause first, and
//! others last.

use super::faulty_line;
use crate::terminal::{count, odd_spaces_escaped, QUOTED_WIDTH};
use memchr::{memchr_iter, memrchr};
use serde::{Deserialize, Serialize};
use std::io::{self, Read};

const BLOCK_BYTES: u64 = 1 << 16;
/// Enough bytes of each end of a line for all the characters that are shown of it.
const LINE_END_BYTES: usize = 8 * QUOTED_WIDTH;

#[derive(Default, Deserialize, Serialize)]
pub struct Excerpt {
    start: Vec<Vec<u8>>,
    left_out: usize,
    end: Vec<Vec<u8>>,
    /// "look at mine.cpp:12", since a long report may name that line only in its middle.
    pub(crate) pointer: Option<String>,
    /// Of the user's files and folders. They are shown as they are, so that a path can be copied.
    #[serde(skip)]
    pub(super) own_names: Vec<String>,
}

impl Excerpt {
    /// Keeps `most` lines from each end of a text of any length, without the blank ones around it.
    ///
    /// It works in blocks and with `memchr`, since a talkative program has to wait for it.
    pub(crate) fn read(mut text: impl Read, most: usize, source: &str) -> io::Result<Self> {
        let (mut excerpt, mut unread) = (Self::default(), Vec::new());
        let mut blanks: usize = 0;
        while text.by_ref().take(BLOCK_BYTES).read_to_end(&mut unread)? > 0 {
            let whole_lines = start_of_last_line(&unread);
            if excerpt.pointer.is_none() && !source.is_empty() {
                let line = faulty_line::find(source, &unread[..whole_lines]);
                excerpt.pointer = line.map(|line| format!("look at {source}:{line}"));
            }
            blanks = excerpt.add(blanks, &unread[..whole_lines], most);
            // A line may have no end, so its middle is dropped as it is read. `clone_from` keeps the
            // buffer, which would otherwise grow anew for each block.
            unread.clone_from(&without_middle(&unread[whole_lines..]));
        }
        excerpt.add(blanks, &unread, most);
        Ok(excerpt)
    }

    /// Adds `blanks` blank lines and then the block's, but holds back and counts the last blank ones.
    fn add(&mut self, blanks: usize, block: &[u8], most: usize) -> usize {
        let text = block.trim_ascii_end();
        let after = memchr_iter(b'\n', &block[text.len()..]).count();
        if text.is_empty() {
            return blanks + after;
        }
        // Only the lines that are kept are cut out. One that ends at 0 is blank.
        let line = |end: usize| without_middle(&text[start_of_last_line(&text[..end])..end]);
        let ends = memchr_iter(b'\n', text).chain([text.len()]);
        let mut ends = std::iter::repeat_n(0, blanks).chain(ends);
        if self.is_empty() {
            let first = ends
                .by_ref()
                .map(line)
                .find(|line| !line.trim_ascii().is_empty());
            self.start.extend(first);
        }
        let first = ends.by_ref().take(most - self.start.len());
        self.start.extend(first.map(line));
        let last = Vec::from_iter(ends.by_ref().rev().take(most));
        self.end.extend(last.into_iter().rev().map(line));
        let pushed_out = self.end.drain(..self.end.len().saturating_sub(most));
        self.left_out += pushed_out.len() + ends.count();
        after.saturating_sub(1)
    }

    pub(super) fn replace(&mut self, old: &str, new: &str) {
        for line in self.start.iter_mut().chain(&mut self.end) {
            *line = String::from_utf8_lossy(line).replace(old, new).into_bytes();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    /// The lines, marked as a quotation.
    pub(crate) fn quoted(&self) -> Vec<String> {
        self.lines("| ")
    }

    pub fn plain(&self) -> String {
        self.lines("").join("\n")
    }

    fn lines(&self, margin: &str) -> Vec<String> {
        let show =
            |line: &Vec<u8>| margin.to_owned() + &odd_spaces_escaped(&shown(line), &self.own_names);
        let mark = format!("… {} left out …", count(self.left_out, "line"));
        let lines = self.start.iter().map(show);
        let lines = lines.chain((self.left_out > 0).then_some(mark));
        let lines = lines.chain(self.end.iter().map(show));
        lines.chain(self.pointer.clone()).collect()
    }
}

fn start_of_last_line(text: &[u8]) -> usize {
    memrchr(b'\n', text).map_or(0, |at| at + 1)
}

fn without_middle(line: &[u8]) -> Vec<u8> {
    let (start, rest) = line.split_at(line.len().min(LINE_END_BYTES));
    [start, &rest[rest.len().saturating_sub(LINE_END_BYTES)..]].concat()
}

/// A long line keeps both ends too, since a message may follow debug output that ended no line.
fn shown(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii_end()).replace('\t', "    ");
    let mut characters: Vec<char> = line.chars().collect();
    if characters.len() > 2 * QUOTED_WIDTH {
        characters.splice(QUOTED_WIDTH..characters.len() - QUOTED_WIDTH, ['…']);
    }
    String::from_iter(characters)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn excerpt(text: &str) -> String {
        Excerpt::read(text.as_bytes(), 2, "").unwrap().plain()
    }

    #[test]
    fn the_mark_counts_the_lines_between_the_ends() {
        assert_eq!(excerpt("1\n2\n3\n4"), "1\n2\n3\n4");
        assert_eq!(
            excerpt("1\n2\n3\n4\n5\n"),
            "1\n2\n… 1 line left out …\n4\n5"
        );
        assert_eq!(excerpt("1\n\n\n\n\n6"), "1\n\n… 2 lines left out …\n\n6");
    }

    #[test]
    fn blank_lines_around_a_text_push_nothing_out() {
        let blanks = " \r\n".repeat(99);
        assert_eq!(excerpt(&format!("{blanks}1\r\n\t2{blanks}")), "1\n    2");
        assert_eq!(excerpt(&blanks), "");
    }

    #[test]
    fn where_a_block_ends_makes_no_difference() {
        let block = BLOCK_BYTES as usize;
        for length in block - 12..=block {
            let blanks = "\n".repeat(length);
            assert_eq!(
                excerpt(&format!("{blanks} 1\n\n 2 3{blanks}")),
                " 1\n\n 2 3"
            );
            let expected = format!("1\n\n… {length} lines left out …\n\n4 5");
            assert_eq!(excerpt(&format!("1\n{blanks}2\n\n4 5\n")), expected);
        }
    }

    #[test]
    fn a_long_line_keeps_whole_characters_at_both_ends() {
        for letter in ["x", "가", "😀"] {
            let whole = letter.repeat(400);
            assert_eq!(excerpt(&whole), whole);
            for length in [399, 100_000] {
                let half = letter.repeat(199);
                let text = format!("<{}>\nnext", letter.repeat(length));
                assert_eq!(excerpt(&text), format!("<{half}…{half}>\nnext"));
            }
        }
    }
}
