//! Runs the binary of the problem under test.

use crate::{built, root};
use std::fmt::Debug;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

pub struct Solution {
    pub name: &'static str,
    pub binary: &'static str,
}

/// The [`Solution`] of the crate whose test calls this.
#[macro_export]
macro_rules! solution {
    () => {
        $crate::Solution {
            name: env!("CARGO_PKG_NAME"),
            binary: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        }
    };
}

pub(crate) fn start(command: &mut Command, input: impl Into<Stdio>) -> Child {
    command.stdin(input).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

pub(crate) fn run(program: &Path, input: &[u8]) -> Output {
    let mut child = start(&mut Command::new(program), Stdio::piped());
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    // A program may stop reading early, so a failed write is no failure.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

/// The exit code, standard output and standard error.
pub(crate) fn shown(output: &Output) -> (Option<i32>, String, String) {
    (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

#[track_caller]
pub(crate) fn assert_prints(program: &Path, input: &[u8], expected: &str) {
    let expected = (Some(0), expected.into(), "".into());
    assert_eq!(
        shown(&run(program, input)),
        expected,
        "on:\n{:.2000}",
        text(input)
    );
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub fn numbers(input: &str) -> Vec<usize> {
    let tokens = input.split_whitespace();
    tokens.map(|token| token.parse().unwrap()).collect()
}

impl Solution {
    /// Where `binary` is in this checkout.
    pub fn program(&self) -> PathBuf {
        built(self.binary)
    }

    pub fn start(&self) -> Child {
        start(&mut Command::new(self.program()), Stdio::piped())
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Output {
        run(&self.program(), input.as_ref())
    }

    #[track_caller]
    pub fn assert_answers(&self, input: impl AsRef<[u8]>, expected: &str) {
        assert_prints(&self.program(), input.as_ref(), expected);
    }

    #[track_caller]
    pub fn assert_refused(&self, input: impl AsRef<[u8]>, error: &str) {
        let expected = (Some(1), "".into(), format!("error: {error}\n"));
        assert_eq!(shown(&self.run(input)), expected);
    }

    pub(crate) fn cases(&self) -> PathBuf {
        root().join("testcases").join(self.name)
    }

    /// The input and the expected output of a stored case.
    pub fn stored(&self, case: &str) -> (String, String) {
        let read = |end| std::fs::read_to_string(self.cases().join(format!("{case}.{end}")));
        (read("in").expect(case), read("out").expect(case))
    }

    /// Checks that each stored case tells `solve` with its mistake from `solve` without it.
    pub fn assert_caught<M: Copy + Debug>(
        &self,
        solve: fn(&str, Option<M>) -> String,
        catches: &[(M, &str)],
    ) {
        for &(mistake, case) in catches {
            let (input, expected) = self.stored(case);
            assert_eq!(solve(&input, None), expected, "{case}");
            assert_ne!(
                solve(&input, Some(mistake)),
                expected,
                "{mistake:?} passes {case}"
            );
        }
    }
}
