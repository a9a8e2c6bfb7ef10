//! The input rules that hold for every problem, checked on its sample.

use crate::solution::{shown, text, Solution};
use std::io::{Read, Write};
use std::process::Child;
use std::time::Duration;

/// Makes a test of each rule, for the crate that calls this.
#[macro_export]
macro_rules! test_input_rules {
    () => {
        $crate::test_input_rules!(
            untidy_input_reads_as_clean,
            answers_while_the_input_is_still_open,
            leftovers_get_the_answer_and_one_warning,
            a_bad_first_token_gets_one_line,
            errors_count_lines_in_every_style
        );
        #[cfg(unix)]
        $crate::test_input_rules!(the_result_depends_on_the_bytes_alone);
    };
    ($($rule:ident),+) => {$(
        #[test]
        fn $rule() {
            $crate::input_rules::$rule(&$crate::solution!());
        }
    )+};
}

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

pub fn untidy_input_reads_as_clean(solution: &Solution) {
    let (clean, expected) = solution.stored("sample");
    for (form, input) in untidy_forms(&clean) {
        println!("{form}");
        solution.assert_answers(input, &expected);
    }
}

pub fn answers_while_the_input_is_still_open(solution: &Solution) {
    let (input, expected) = solution.stored("sample");
    for end in ["\n", "\r", "\u{A0}", "\u{3000}"] {
        let mut child = solution.start();
        let typed = format!("{}{end}", input.trim_end());
        assert_replies(&mut child, &typed, &expected);
        child.wait().unwrap();
    }
}

/// Types a text, and checks that the program prints `expected` without getting more input.
pub fn assert_replies(child: &mut Child, typed: &str, expected: &str) {
    let mut stdin = child.stdin.as_ref().unwrap();
    stdin.write_all(typed.as_bytes()).unwrap();
    let (mut stdout, mut printed) = (child.stdout.take().unwrap(), vec![0; expected.len()]);
    let (send, receive) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        stdout.read_exact(&mut printed).unwrap();
        let _ = send.send((printed, stdout));
    });
    let (printed, stdout) = receive.recv_timeout(Duration::from_secs(30)).unwrap();
    child.stdout = Some(stdout);
    assert_eq!(text(&printed), expected);
}

pub fn leftovers_get_the_answer_and_one_warning(solution: &Solution) {
    let (input, expected) = solution.stored("sample");
    for (junk, quoted) in [
        (&b"9 9\n"[..], "\"9\""),
        (b"\xFF\n", "bytes that are not text"),
    ] {
        let output = solution.run([input.as_bytes(), junk].concat());
        let line = input.lines().count() + 1;
        let warning =
            format!("warning: line {line}: ignored the rest of the input, from {quoted}\n");
        let seen = shown(&output);
        assert_eq!(seen, (Some(0), expected.clone(), warning));
    }
}

pub fn a_bad_first_token_gets_one_line(solution: &Solution) {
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
        let output = solution.run(input);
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

pub fn errors_count_lines_in_every_style(solution: &Solution) {
    for end in ["\n", "\r\n", "\r"] {
        let error = text(&solution.run(format!("{end}{end}1{end}x")).stderr);
        assert!(error.starts_with("error: line 4: "), "{end:?}: {error}");
    }
}

/// The sample, in another layout or with a few slips, which may or may not make it wrong.
#[cfg(unix)]
fn disturbed(sample: &str, random: &mut fastrand::Rng) -> String {
    let mut signs: Vec<char> = sample.chars().collect();
    if random.bool() {
        let body = signs.split_off(sample.find('\n').unwrap());
        signs.extend(body.into_iter().flat_map(|sign| [sign, ' ']));
    }
    for _ in 0..random.usize(..4) {
        let at = random.usize(..signs.len());
        match random
            .choice([' ', '\n', '1', '\u{1A}', '\u{A0}', '😀', '-'])
            .unwrap()
        {
            '-' => drop(signs.remove(at)),
            sign => signs.insert(at, sign),
        }
    }
    String::from_iter(signs)
}

/// A datagram socket hands over one piece for each read, which a pipe does not promise.
#[cfg(unix)]
pub fn the_result_depends_on_the_bytes_alone(solution: &Solution) {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    let (sample, mut random) = (solution.stored("sample").0, fastrand::Rng::with_seed(12851));
    // Whether leftovers have arrived, and so get a warning, does depend on the reads.
    let result = |output| match shown(&output) {
        (Some(0), answer, _) => Ok(answer),
        refusal => Err(refusal),
    };
    let mut answered = 0;
    for _ in 0..300 {
        let input = disturbed(&sample, &mut random);
        let saved = input.replace('\n', random.choice(["\n", "\r\n", "\r"]).unwrap());
        let marked = format!("\u{FEFF}{saved}");
        let bytes: Vec<u8> = match random.u8(..4) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into(),
            _ => saved.into(),
        };
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let mut command = std::process::Command::new(solution.program());
        let child = crate::solution::start(&mut command, OwnedFd::from(theirs));
        drop(command);
        let (mut rest, most) = (&bytes[..], random.choice([1, 3, 30]).unwrap());
        // An empty piece is the end of the input. The program may be gone before that.
        loop {
            let piece = rest
                .split_off(..random.usize(1..=most).min(rest.len()))
                .unwrap();
            if ours.send(piece).is_err() || piece.is_empty() {
                break;
            }
        }
        let whole = result(solution.run(&input));
        assert_eq!(
            result(child.wait_with_output().unwrap()),
            whole,
            "{input:?}"
        );
        assert!(
            matches!(whole, Ok(_) | Err((Some(1), ..))),
            "{input:?}: {whole:?}"
        );
        answered += usize::from(whole.is_ok());
    }
    assert!(
        (30..280).contains(&answered),
        "both outcomes must be tried: {answered}"
    );
}
