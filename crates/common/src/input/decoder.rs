//! Turns bytes, as they arrive, into text whose only white space is ASCII.

use std::io::{self, ErrorKind, Read};

pub struct Decoder {
    // `None` once the input has ended.
    reader: Option<Box<dyn Read>>,
    block: Vec<u8>,
    // The first `held` bytes of `block` are the start of a character that has not all arrived.
    held: usize,
    // The first two, which may be a byte order mark.
    first_bytes: Vec<u8>,
    after_ctrl_z: bool,
}

impl Decoder {
    pub fn new(reader: Box<dyn Read>) -> Self {
        Self {
            reader: Some(reader),
            block: vec![0; 1 << 15],
            held: 0,
            first_bytes: Vec::new(),
            after_ctrl_z: false,
        }
    }

    /// Waits for one read and appends it to `text`. False once the input has ended.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let Some(reader) = &mut self.reader else {
            return Ok(false);
        };
        let count = match reader.read(&mut self.block[self.held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result?,
        };
        let end = self.held + count;
        let missing = 2 - self.first_bytes.len();
        let arrived = &self.block[self.held..end];
        self.first_bytes.extend(arrived.iter().take(missing));

        let append = &mut |decoded: &str| tidy(decoded, &mut self.after_ctrl_z, text);
        self.held = match self.first_bytes[..] {
            [0xFE, 0xFF] => decode_utf16(&self.block[..end], u16::from_be_bytes, append),
            [0xFF, 0xFE] => decode_utf16(&self.block[..end], u16::from_le_bytes, append),
            [0xFE | 0xFF] => 1,
            _ => decode_utf8(&self.block[..end], append),
        };
        self.block.copy_within(end - self.held..end, 0);
        if count == 0 {
            // Half a character is not text, and the last line may lack its line end.
            text.push_str(if self.held > 0 { "\u{FFFD}\n" } else { "\n" });
            self.reader = None;
        }
        Ok(true)
    }
}

/// Hands on the text, with U+FFFD for bad bytes. Gives the length of an unfinished last character.
fn decode_utf8(mut bytes: &[u8], append: &mut impl FnMut(&str)) -> usize {
    while let Err(error) = std::str::from_utf8(bytes).map(&mut *append) {
        let (good, rest) = bytes.split_at(error.valid_up_to());
        decode_utf8(good, append);
        let Some(bad) = error.error_len() else {
            return rest.len();
        };
        append("\u{FFFD}");
        bytes = &rest[bad..];
    }
    0
}

/// Does for UTF-16 what `decode_utf8` does. A last unit in D800..DC00 is half a character.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, append: &mut impl FnMut(&str)) -> usize {
    let mut units = Vec::from_iter(bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])));
    units.truncate(units.len() - usize::from(matches!(units[..], [.., 0xD800..=0xDBFF])));
    append(&String::from_utf16_lossy(&units));
    bytes.len() - 2 * units.len()
}

/// Appends `raw` with a plain space for each unusual one, and without a final Ctrl-Z.
fn tidy(raw: &str, after_ctrl_z: &mut bool, text: &mut String) {
    // `fold` has no early exit, which lets the compiler test many bytes at once.
    let is_plain = |byte: u8| (b' '..=127).contains(&byte) | (byte == b'\n') | (byte == b'\r');
    if !*after_ctrl_z && raw.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.push_str(raw);
    }
    for character in raw.chars() {
        match character {
            '\n' | '\r' => text.push(character),
            '\u{200B}' | '\u{FEFF}' => text.push(' '), // a zero-width space, a byte order mark
            _ if character.is_whitespace() => text.push(' '),
            // A Ctrl-Z is held back, and shows up only if it turns out not to be final.
            '\u{1A}' => *after_ctrl_z = true,
            _ if std::mem::take(after_ctrl_z) => text.extend(['\u{1A}', character]),
            _ => text.push(character),
        }
    }
}
