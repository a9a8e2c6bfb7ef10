//! The start and the end of a program's messages. Some languages put a crash's cause first, and
//! others last.

use crate::terminal::{count, QUOTED_WIDTH};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

/// Enough bytes of each end of a line for all the characters that are shown of it.
const LINE_END_BYTES: usize = 8 * QUOTED_WIDTH;

#[derive(Default, Deserialize, Serialize)]
pub struct Excerpt {
    start: Vec<Vec<u8>>,
    left_out: usize,
    end: VecDeque<Vec<u8>>,
}

impl Excerpt {
    /// Keeps `most` lines from each end of a text of any length, without the blank ones around it.
    pub(crate) fn read(text: impl Read, most: usize) -> io::Result<Self> {
        let (mut excerpt, mut text) = (Self::default(), BufReader::new(text));
        let mut blanks: usize = 0;
        while let Some(line) = next_line(&mut text)? {
            if line.trim_ascii().is_empty() {
                blanks += usize::from(!excerpt.is_empty());
                continue;
            }
            for line in std::iter::repeat_n(Vec::new(), blanks).chain([line]) {
                excerpt.push(line, most);
            }
            blanks = 0;
        }
        Ok(excerpt)
    }

    fn push(&mut self, line: Vec<u8>, most: usize) {
        if self.start.len() < most {
            return self.start.push(line);
        }
        self.end.push_back(line);
        if self.end.len() > most {
            self.end.pop_front();
            self.left_out += 1;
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
        let show = |line: &Vec<u8>| format!("{margin}{}", shown(line));
        let mark = format!("… {} left out …", count(self.left_out, "line"));
        let lines = self.start.iter().map(show);
        let lines = lines.chain((self.left_out > 0).then_some(mark));
        lines.chain(self.end.iter().map(show)).collect()
    }
}

/// A line may have no end, so its middle is dropped as it is read.
fn next_line(text: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line: Vec<u8> = Vec::new();
    while !line.ends_with(b"\n") && text.take(1 << 16).read_until(b'\n', &mut line)? > 0 {
        if line.len() > 2 * LINE_END_BYTES {
            line.drain(LINE_END_BYTES..line.len() - LINE_END_BYTES);
        }
    }
    Ok((!line.is_empty()).then_some(line))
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
