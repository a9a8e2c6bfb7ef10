use std::io::{self, ErrorKind, Read};

const BLOCK: usize = 1 << 14;

/// Turns bytes, as they arrive, into text whose only white space is `' '` and `'\n'`.
pub struct Decoder {
    reader: Box<dyn Read>,
    block: Vec<u8>,
    // The first `held` bytes of `block` are the start of a character that has not all arrived.
    held: usize,
    started: bool,
    utf16: Option<fn([u8; 2]) -> u16>,
    after_return: bool,
    ended: bool,
}

impl Decoder {
    pub fn new(reader: Box<dyn Read>) -> Self {
        Self {
            reader,
            block: vec![0; BLOCK],
            held: 0,
            started: false,
            utf16: None,
            after_return: false,
            ended: false,
        }
    }

    /// Waits for one read and appends it to `text`. False once the input has ended.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let count = match self.reader.read(&mut self.block[self.held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result?,
        };
        self.ended = count == 0;
        let bytes = &self.block[..self.held + count];
        if !self.started {
            match bytes {
                [0xFF, 0xFE, ..] => self.utf16 = Some(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => self.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
            self.started = bytes.len() > 1 || bytes.is_ascii();
        }
        let held = if self.ended {
            0
        } else {
            self.unfinished(bytes)
        };
        let whole = &bytes[..bytes.len() - held];
        if let Some(unit) = self.utf16 {
            let units = whole.chunks(2).map(|pair| pair.try_into().map_or(0, unit));
            let decoded = String::from_utf16_lossy(&units.collect::<Vec<u16>>());
            tidy(&decoded, &mut self.after_return, text);
        } else {
            match std::str::from_utf8(whole) {
                Ok(decoded) => tidy(decoded, &mut self.after_return, text),
                Err(_) => tidy(
                    &String::from_utf8_lossy(whole),
                    &mut self.after_return,
                    text,
                ),
            }
        }
        let rest = whole.len()..bytes.len();
        self.block.copy_within(rest, 0);
        self.held = held;
        Ok(true)
    }

    /// How many of the last bytes must wait for the rest of their character.
    fn unfinished(&self, bytes: &[u8]) -> usize {
        if let Some(unit) = self.utf16 {
            let odd = bytes.len() % 2;
            return match bytes[..bytes.len() - odd] {
                [.., a, b] if unit([a, b]) & 0xFC00 == 0xD800 => odd + 2,
                _ => odd,
            };
        }
        match bytes {
            [.., 0xC0..=0xFF] => 1,
            [.., 0xE0..=0xFF, 0x80..=0xBF] => 2,
            [.., 0xF0..=0xFF, 0x80..=0xBF, 0x80..=0xBF] => 3,
            _ => 0,
        }
    }
}

fn tidy(raw: &str, after_return: &mut bool, text: &mut String) {
    // `fold` has no early exit, which lets the compiler test many bytes at once.
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n');
    if !*after_return && raw.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.push_str(raw);
    }
    for (index, character) in raw.char_indices() {
        match character {
            '!'..='~' => text.push(character),
            '\n' if *after_return => {}
            '\n' | '\r' => text.push('\n'),
            // A zero-width space, a byte order mark, and a final Ctrl-Z.
            '\u{200B}' | '\u{FEFF}' => text.push(' '),
            '\u{1A}' if raw[index + 1..].trim_start().is_empty() => text.push(' '),
            _ if character.is_whitespace() => text.push(' '),
            _ => text.push(character),
        }
        *after_return = character == '\r';
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }

    #[test]
    fn characters_may_arrive_a_byte_at_a_time() {
        let raw = "\u{FEFF}가\u{A0}😀\r\n1\r2";
        let utf16 = |order: fn(u16) -> [u8; 2]| raw.encode_utf16().flat_map(order).collect();
        for bytes in [
            Vec::from(raw),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let mut decoder = Decoder::new(Box::new(Trickle(bytes.into_iter())));
            let mut text = String::new();
            while decoder.read_into(&mut text).unwrap() {}
            assert_eq!(text, " 가 😀\n1\n2");
        }
    }
}
