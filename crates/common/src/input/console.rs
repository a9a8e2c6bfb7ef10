use super::blanks::{count_lines, first_blank, is_blank};
use super::decoder::Decoder;
use super::state::{
    flush_output, quote, refuse, EDGES, LINE, LINE_ENDED, NODES, OUTPUT, TOKENS_WANTED,
};
use crate::SIZE_LIMIT;
use proconio::source::Source;
use std::fmt::{Arguments, Write};
use std::io::{self, Cursor, Read};
use std::sync::atomic::{AtomicBool, Ordering};

/// Standard input as a source for `input! { from &mut console, .. }`, and buffered output
/// for `writeln!(console, ..)`.
///
/// It reads untidy text as clean text, and never waits for more than the next token. Output
/// leaves before each wait, before an input error, and when the console is dropped; dropping it
/// also warns of input that has arrived and was not read. Time is O(bytes), and memory is
/// O(longest token). Use one console at a time.
///
/// ```
/// let mut console = common::Console::from("\u{FEFF}2\r\n 10\u{A0}20");
/// proconio::input! { from &mut console, count: usize, values: [u32; count] }
/// assert_eq!(values, [10, 20]);
/// writeln!(console, "{}", values[0] + values[1]);
/// ```
pub struct Console {
    decoder: Decoder,
    text: String,
    // Where the unread part of `text` starts, and the line that it starts on.
    at: usize,
    line: usize,
}

impl Console {
    /// Opens standard input.
    ///
    /// O(1). Panics on a second call, as the first console may have read ahead.
    pub fn open() -> Self {
        static OPENED: AtomicBool = AtomicBool::new(false);
        let again = OPENED.swap(true, Ordering::Relaxed);
        assert!(!again, "call Console::open() once, and pass the console on");
        Self::reading(Box::new(io::stdin()))
    }

    fn reading(reader: Box<dyn Read>) -> Self {
        LINE.set(1);
        LINE_ENDED.set(true);
        NODES.set(0);
        EDGES.set(0);
        Self {
            decoder: Decoder::new(reader),
            text: String::new(),
            at: 0,
            line: 1,
        }
    }

    /// Buffers output; `write!` and `writeln!` call this.
    ///
    /// O(bytes), with a system call for each 32 KiB instead of each line.
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        let buffered = OUTPUT.with_borrow_mut(|output| {
            output.write_fmt(text).expect("a value failed to format");
            output.len()
        });
        if buffered >= 1 << 15 {
            flush_output();
        }
    }

    /// Drops the text that was read and waits for more. False at the end of the input.
    fn refill(&mut self) -> bool {
        flush_output();
        self.text.drain(..self.at);
        self.at = 0;
        let more = self.decoder.read_into(&mut self.text);
        more.unwrap_or_else(|error| refuse(self.line, &format!("cannot read the input: {error}")))
    }

    /// Skips the white space that has arrived. True if a token follows it.
    fn skip_blanks(&mut self) -> bool {
        while let Some(&blank @ (b' ' | b'\n')) = self.text.as_bytes().get(self.at) {
            self.line += usize::from(blank == b'\n');
            self.at += 1;
        }
        self.at < self.text.len()
    }

    /// The length of the token at `at`, once all of it has arrived.
    fn token_length(&mut self) -> usize {
        let mut length = 0;
        loop {
            let rest = &self.text.as_bytes()[self.at + length..];
            let end = first_blank(rest);
            length += end;
            if length > SIZE_LIMIT {
                refuse(
                    self.line,
                    &format!("a token is longer than {SIZE_LIMIT} bytes"),
                );
            }
            if end < rest.len() || !self.refill() {
                return length;
            }
        }
    }

    /// The length of a run of whole tokens at `at`: never more than `tokens`, and maybe none.
    fn run_length(&mut self, tokens: usize) -> usize {
        // A token and its blank take at least two bytes.
        let rest = &self.text.as_bytes()[self.at..];
        let room = &rest[..rest.len().min(2 * tokens)];
        let length = room.iter().rposition(is_blank).unwrap_or(0);
        let length = room[..length]
            .iter()
            .rposition(|byte| !is_blank(byte))
            .map_or(0, |last| last + 1);
        self.line += count_lines(&room[..length]);
        length
    }
}

// proconio wants the type of a reader here, and never uses it.
impl Source<io::Empty> for Console {
    fn next_token(&mut self) -> Option<&str> {
        let wanted = TOKENS_WANTED.take();
        if self.is_empty() {
            return None;
        }
        let mut length = 0;
        LINE.set(self.line);
        if wanted > 1 {
            length = self.run_length(wanted);
        }
        if length == 0 {
            length = self.token_length();
        }
        let (start, line) = (self.at, self.line);
        self.at += length;
        LINE_ENDED.set(!self.skip_blanks() || self.line > line);
        Some(&self.text[start..start + length])
    }

    fn is_empty(&mut self) -> bool {
        while !self.skip_blanks() {
            if !self.refill() {
                return true;
            }
        }
        false
    }
}

/// Reads a copy of a text instead of standard input, in O(bytes).
impl From<&str> for Console {
    fn from(text: &str) -> Self {
        Self::reading(Box::new(Cursor::new(text.to_owned())))
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        flush_output();
        if self.skip_blanks() && !std::thread::panicking() {
            let token = self.text[self.at..].split([' ', '\n']).next();
            let (line, token) = (self.line, quote(token.unwrap_or_default()));
            eprintln!("warning: line {line}: ignored the rest of the input, from {token}");
        }
    }
}
