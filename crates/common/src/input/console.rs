use super::decoder::Decoder;
use super::lines::{LINE, WITHIN_LINE};
use super::numbers::{ANNOUNCED, SIZE_LIMIT};
use super::output::{self, quote, refuse, IS_EXITING};
use proconio::source::Source;
use std::fmt::Arguments;
use std::io::{self, Cursor, Read};
use std::sync::atomic::{AtomicBool, Ordering};

/// Standard input as a source for `input! { from &mut console, .. }`, and buffered output
/// for `writeln!(console, ..)`.
///
/// It reads untidy text as clean text, and never waits for more than the line that it needs.
/// Output leaves before each wait, before an input error, and when the console is dropped; dropping
/// it also warns of input that has arrived and was not read. Time is O(bytes), and memory is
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
    // `text[at..]` is unread. One byte before it is always kept, to tell "\r\n" from "\n".
    text: String,
    at: usize,
    // The line of the last token, and the line that `at` is on.
    token_line: usize,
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
        ANNOUNCED.take();
        Self {
            decoder: Decoder::new(reader),
            text: " ".to_owned(),
            at: 1,
            token_line: 1,
            line: 1,
        }
    }

    /// Buffers output; `write!` and `writeln!` call this.
    ///
    /// O(bytes), with a system call for each 32 KiB instead of each line.
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        output::write(text);
    }

    /// Sends the buffered output now. Call it before `std::process::exit`, which drops nothing.
    ///
    /// O(buffered bytes).
    ///
    /// ```
    /// let mut console = common::Console::from("");
    /// writeln!(console, "-1");
    /// console.flush();
    /// std::process::exit(0);
    /// ```
    pub fn flush(&mut self) {
        output::flush();
    }

    /// Drops the text that was read and waits for more. False at the end of the input.
    fn refill(&mut self) -> bool {
        self.flush();
        self.text.drain(..self.at - 1);
        self.at = 1;
        let more = self.decoder.read_into(&mut self.text);
        more.unwrap_or_else(|error| refuse(self.line, &format!("cannot read the input: {error}")))
    }

    /// Skips the blanks that have arrived. True if a token follows them.
    fn skip_blanks(&mut self) -> bool {
        while let [before, byte, ..] = self.text.as_bytes()[self.at - 1..] {
            match (before, byte) {
                (_, b' ') | (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => self.line += 1,
                _ => return true,
            }
            self.at += 1;
        }
        false
    }

    /// The next token in any layout, once all of it has arrived.
    #[cold]
    #[inline(never)]
    fn wait_for_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            LINE.set(self.token_line);
            return None;
        }
        let mut length = 0;
        loop {
            length += first_blank(&self.text.as_bytes()[self.at + length..]);
            if length > SIZE_LIMIT {
                let cause = format!("a token is longer than {SIZE_LIMIT} bytes");
                refuse(self.line, &cause);
            }
            if self.at + length < self.text.len() || !self.refill() {
                break;
            }
        }
        let token = self.at..self.at + length;
        (self.at, self.token_line) = (token.end, self.line);
        LINE.set(self.line);
        self.skip_blanks();
        Some(&self.text[token])
    }
}

/// How many of the first 16 bytes come before one that may be a blank.
#[inline(always)]
fn plain_bytes(bytes: &[u8]) -> usize {
    // Subtracting 33 from all of them at once sets the top bit of the first one that is below 33.
    // It does so for some bytes of longer characters too, which then take the slow way.
    const EACH_BYTE: u128 = u128::MAX / 255;
    let word = bytes[..16].try_into().map_or(0, u128::from_le_bytes);
    (word.wrapping_sub(33 * EACH_BYTE) & (128 * EACH_BYTE)).trailing_zeros() as usize / 8
}

/// Where the first blank is, or the length if there is none.
fn first_blank(bytes: &[u8]) -> usize {
    let is_solid = |block: &&[u8]| plain_bytes(block) == 16;
    let solid = 16 * bytes.chunks_exact(16).take_while(is_solid).count();
    let blank = bytes[solid..].iter().position(u8::is_ascii_whitespace);
    blank.map_or(bytes.len(), |offset| solid + offset)
}

// proconio wants the type of a reader here, and never uses it.
impl Source<io::Empty> for Console {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        // A shortcut for the usual case: a short token, and one space or line end after it.
        // That is at most 16 bytes and "\r\n".
        let (start, line) = (self.at, self.line);
        let Some(ahead) = self.text.as_bytes()[start..].get(..18) else {
            return self.wait_for_token();
        };
        let length = plain_bytes(ahead);
        let mut end = start + length + 1;
        if length == 0 || ahead[length] != b' ' {
            match ahead[length..] {
                [b'\n', ..] if length > 0 => {}
                [b'\r', b'\n', ..] if length > 0 => end += 1,
                _ => return self.wait_for_token(),
            }
            self.line += 1;
        }
        (self.at, self.token_line) = (end, line);
        LINE.with(|last| last.set(line));
        self.text.get(start..)?.get(..length)
    }

    fn is_empty(&mut self) -> bool {
        loop {
            let has_token = self.skip_blanks();
            if WITHIN_LINE.get() && self.line > self.token_line {
                return true;
            }
            if has_token || !self.refill() {
                return !has_token;
            }
        }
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
        LINE.set(0);
        let has_ended_well = output::send() && !IS_EXITING.get() && !std::thread::panicking();
        if has_ended_well && self.skip_blanks() {
            let rest = &self.text[self.at..];
            let (line, token) = (self.line, quote(&rest[..first_blank(rest.as_bytes())]));
            eprintln!("warning: line {line}: ignored the rest of the input, from {token}");
        }
    }
}

#[cfg(test)]
mod tests;
