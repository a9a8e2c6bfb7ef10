//! The start and the end of a program's messages. Some languages put a crash's cause first, and
//! others last.

use crate::terminal::{count, QUOTED_WIDTH};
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
}

impl Excerpt {
    /// Keeps `most` lines from each end of a text of any length, without the blank ones around it.
    ///
    /// It works in blocks. Line by line is so slow that a talkative program would wait, and get TLE.
    pub(crate) fn read(mut text: impl Read, most: usize) -> io::Result<Self> {
        let (mut excerpt, mut unread) = (Self::default(), Vec::new());
        let mut blanks: usize = 0;
        while text.by_ref().take(BLOCK_BYTES).read_to_end(&mut unread)? > 0 {
            let whole_lines = unread.iter().rposition(is_line_end).map_or(0, |at| at + 1);
            blanks = excerpt.add(blanks, &unread[..whole_lines], most);
            // A line may have no end, so its middle is dropped as it is read.
            unread = without_middle(&unread[whole_lines..]);
        }
        excerpt.add(blanks, &unread, most);
        Ok(excerpt)
    }

    /// Adds `blanks` blank lines and then the block's, but holds back and counts the last blank ones.
    fn add(&mut self, blanks: usize, block: &[u8], most: usize) -> usize {
        let text = block.trim_ascii_end();
        let after = block[text.len()..].iter().filter(|byte| is_line_end(byte));
        if text.is_empty() {
            return blanks + after.count();
        }
        let mut lines = std::iter::repeat_n(&[][..], blanks).chain(text.split(is_line_end));
        if self.is_empty() {
            let first = lines.find(|line| !line.trim_ascii().is_empty());
            self.start.extend(first.map(without_middle));
        }
        let first = lines.by_ref().take(most - self.start.len());
        self.start.extend(first.map(without_middle));
        let last = Vec::from_iter(lines.by_ref().rev().take(most));
        self.end.extend(last.into_iter().rev().map(without_middle));
        let pushed_out = self.end.drain(..self.end.len().saturating_sub(most));
        self.left_out += pushed_out.len() + lines.count();
        after.skip(1).count()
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
        let show = |line: &Vec<u8>| format!("{margin}{}", shown(line));
        let mark = format!("… {} left out …", count(self.left_out, "line"));
        let lines = self.start.iter().map(show);
        let lines = lines.chain((self.left_out > 0).then_some(mark));
        lines.chain(self.end.iter().map(show)).collect()
    }
}

fn is_line_end(byte: &u8) -> bool {
    *byte == b'\n'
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
        Excerpt::read(text.as_bytes(), 2).unwrap().plain()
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
