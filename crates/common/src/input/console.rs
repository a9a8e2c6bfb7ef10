use super::decoder::Decoder;
use super::state::{flush_output, quote, refuse, EDGES, LINE, LINE_ENDED, NODES, OUTPUT};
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

    /// Reads any token: a long one, one amid spare blanks, or one that is still arriving.
    #[inline(never)]
    fn any_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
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
                break;
            }
        }
        let (start, line) = (self.at, self.line);
        self.at += length;
        LINE.set(line);
        LINE_ENDED.set(!self.skip_blanks() || self.line > line);
        Some(&self.text[start..start + length])
    }
}

/// Where the first blank is, or the length if there is none.
fn first_blank(bytes: &[u8]) -> usize {
    let is_blank = |byte: &u8| (*byte == b' ') | (*byte == b'\n');
    // A maze row is one long token, so pass over it in blocks that are tested all at once.
    let is_solid = |block: &&[u8]| !block.iter().fold(false, |any, byte| any | is_blank(byte));
    let solid = 32 * bytes.chunks_exact(32).take_while(is_solid).count();
    let blank = bytes[solid..].iter().position(is_blank);
    blank.map_or(bytes.len(), |offset| solid + offset)
}

/// The length of a token of 1 to 8 bytes that has just one blank before the next token.
#[inline]
fn short_token_length(window: &[u8; 10]) -> Option<usize> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(window[..8].try_into().ok()?);
    // Eight bytes at once: the lowest bit that is left marks the first byte below '!'.
    let low_bytes = word.wrapping_sub(EACH_BYTE * 0x21) & !word & (EACH_BYTE * 0x80);
    let length = low_bytes.trailing_zeros() as usize / 8;
    let ends_in_blank = (window[length] == b' ') | (window[length] == b'\n');
    (length > 0 && ends_in_blank && window[length + 1] > b' ').then_some(length)
}

// proconio wants the type of a reader here, and never uses it.
impl Source<io::Empty> for Console {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let start = self.at;
        let window = self.text.as_bytes().get(start..start + 10);
        let Some(length) = window.and_then(|bytes| short_token_length(bytes.try_into().ok()?))
        else {
            return self.any_token();
        };
        let line_ended = self.text.as_bytes()[start + length] == b'\n';
        LINE.set(self.line);
        LINE_ENDED.set(line_ended);
        self.line += usize::from(line_ended);
        self.at = start + length + 1;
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
