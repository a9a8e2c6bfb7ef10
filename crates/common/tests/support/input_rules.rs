//! The input rules that hold for every problem, checked on its sample.

use crate::support::{run, start, stored, text};
use std::io::{Read, Write};
use std::time::Duration;

fn untidy_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(to_bytes).collect();
    vec![
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no final newline", clean.trim_end().into()),
        (
            "blank lines",
            format!("\n{}", clean.replace('\n', "\n\n")).into(),
        ),
        (
            "spare spaces",
            clean.replace(' ', "  ").replace('\n', " \n ").into(),
        ),
        ("tabs", clean.replace(' ', "\t").into()),
        ("one line", clean.replace('\n', " ").into()),
        ("a token a line", clean.replace(' ', "\n").into()),
        ("no-break spaces", clean.replace(' ', "\u{A0}").into()),
        ("ideographic spaces", clean.replace(' ', "\u{3000}").into()),
        (
            "zero-width spaces",
            clean
                .replace(' ', "\u{200B}")
                .replace('\n', "\u{200B}\n")
                .into(),
        ),
        ("byte order mark", windows.clone().into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("Ctrl-Z", format!("{clean}\u{1A}").into()),
        (
            "Ctrl-Z on the last line",
            format!("{}\u{1A}\r\n", clean.trim_end()).into(),
        ),
    ]
}

pub fn assert_answers(input: impl AsRef<[u8]>, expected: &str) {
    let output = run(&input);
    let seen = (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    );
    assert_eq!(
        seen,
        (Some(0), expected.into(), "".into()),
        "{:.200?}",
        text(input.as_ref())
    );
}

pub fn assert_refused(input: impl AsRef<[u8]>, error: &str) {
    let output = run(&input);
    let seen = (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    );
    assert_eq!(seen, (Some(1), "".into(), format!("error: {error}\n")));
}

#[test]
fn untidy_input_reads_as_clean() {
    let (clean, expected) = stored("sample");
    for (form, input) in untidy_forms(&clean) {
        println!("{form}");
        assert_answers(input, &expected);
    }
}

#[test]
fn answers_while_the_input_is_still_open() {
    let (input, expected) = stored("sample");
    let mut child = start();
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let (send, receive) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut answer = String::new();
        stdout.read_to_string(&mut answer).unwrap();
        send.send(answer)
    });
    let answer = receive.recv_timeout(Duration::from_secs(30));
    child.wait().unwrap();
    assert_eq!(answer, Ok(expected));
}

#[test]
fn leftovers_get_the_answer_and_one_warning() {
    let (input, expected) = stored("sample");
    for (junk, shown) in [
        (&b"9 9\n"[..], "\"9\""),
        (b"\xFF\n", "bytes that are not text"),
    ] {
        let output = run([input.as_bytes(), junk].concat());
        let line = input.lines().count() + 1;
        let warning =
            format!("warning: line {line}: ignored the rest of the input, from {shown}\n");
        let seen = (
            output.status.code(),
            text(&output.stdout),
            text(&output.stderr),
        );
        assert_eq!(seen, (Some(0), expected.clone(), warning));
    }
}

#[test]
fn a_bad_first_token_gets_one_line() {
    let long = "9".repeat(100_000);
    let bad: [(&[u8], &str); 10] = [
        (b"", "the end of the input"),
        (b"five 5", "\"five\""),
        (b"-1 5", "\"-1\""),
        (b"1.5 5", "\"1.5\""),
        (b"20000001 5", "\"20000001\""),
        (b"18446744073709551617 5", "\"18446744073709551617\""),
        (long.as_bytes(), "\"999999999999999999999999\"..."),
        (b"1\x1b[2J 5 5 5 5 5", "\"1\\u{1b}[2J\""),
        (b"1\x1a5 5", "\"1\\u{1a}5\""),
        (b"\x89PNG\r\n", "bytes that are not text"),
    ];
    for (input, found) in bad {
        let output = run(input);
        let error = text(&output.stderr);
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(1), 0),
            "{error}"
        );
        assert_eq!(error.lines().count(), 1, "{error}");
        assert!(error.starts_with("error: line 1: expected "), "{error}");
        assert!(error.ends_with(&format!(", found {found}\n")), "{error}");
    }
}

#[test]
fn errors_count_lines_in_every_style() {
    for end in ["\n", "\r\n", "\r"] {
        let error = text(&run(format!("{end}{end}1{end}x")).stderr);
        assert!(error.starts_with("error: line 4: "), "{end:?}: {error}");
    }
}
