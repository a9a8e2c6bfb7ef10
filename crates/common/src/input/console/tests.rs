//! Tokens and their lines against a plain model, however the bytes are split into reads.
//! The readers get the same test on the real programs, in `testkit::input_rules`.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

struct Pieces(Cursor<Vec<u8>>, std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

/// Each token, its line, and whether it ends that line.
fn tokens(bytes: Vec<u8>, sizes: Vec<usize>) -> Vec<(String, usize, bool)> {
    let pieces = Pieces(Cursor::new(bytes), sizes.into_iter().cycle());
    let (mut console, mut found) = (Console::reading(Box::new(pieces)), Vec::new());
    while let Some(token) = console.next_token().map(str::to_owned) {
        let ended = super::super::lines::ends_line(&mut console).unwrap();
        found.push((token, LINE.get(), ended));
    }
    found
}

fn model(text: &str) -> Vec<(String, usize, bool)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{200B}', '\u{FEFF}'], " ");
    let mut found = Vec::new();
    for (index, line) in text.split('\n').enumerate() {
        let words: Vec<_> = line.split_whitespace().collect();
        for (number, word) in (1..).zip(&words) {
            found.push((word.to_string(), index + 1, number == words.len()));
        }
    }
    found
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct InterruptedOnce(bool);
    impl Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            match std::mem::take(&mut self.0) {
                true => Err(io::ErrorKind::Interrupted.into()),
                false => Ok(0),
            }
        }
    }
    let reader = b"1".chain(InterruptedOnce(true)).chain(&b"2"[..]);
    assert_eq!(Console::reading(Box::new(reader)).next_token(), Some("12"));
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..4usize, 1..200usize], 1..6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12851),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_gives_the_models_tokens_in_every_encoding(
        text in "([0-9]{1,20}|[0-9]{1,9} |[0-9]{1,9}\r?\n|[-!~é가😀\x1b]|\r\n|[ \t\r\n\u{A0}\u{3000}\u{200B}]){0,60}",
        end in "(\x1a\r?\n?)?",
        sizes in sizes(),
    ) {
        let marked = format!("\u{FEFF}{text}{end}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let plain = format!("{text}{end}").into();
        for bytes in [plain, marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            prop_assert_eq!(tokens(bytes, sizes.clone()), model(&text));
        }
    }

    #[test]
    fn any_bytes_give_the_same_tokens_in_any_pieces(
        mark in prop::sample::select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xFF"]),
        bytes in prop::collection::vec(prop::sample::select(&b"11 \r\n\x1a\0\xC2\xA0\xE3\x80\xF0\x9F\xD8\xDC\xFF"[..]), 0..80),
        sizes in sizes(),
    ) {
        let bytes = [mark, &bytes].concat();
        prop_assert_eq!(tokens(bytes.clone(), sizes), tokens(bytes, vec![usize::MAX]));
    }
}
