//! Runs the binary of the problem whose test includes this file. It uses nothing from `common`.
#![allow(dead_code)] // Each test uses a part.

use proptest::test_runner::{Config, RngSeed};
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

pub fn start() -> Child {
    Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(input: impl AsRef<[u8]>) -> Output {
    let mut child = start();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A program may stop reading early, so a failed write is no failure.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The input and the expected output of a stored case.
pub fn stored(name: &str) -> (String, String) {
    let (root, problem) = (env!("CARGO_MANIFEST_DIR"), env!("CARGO_PKG_NAME"));
    let path = format!("{root}/../../testcases/{problem}/{name}");
    let read = |end| std::fs::read_to_string(format!("{path}.{end}")).unwrap();
    (read("in"), read("out"))
}

/// Checks that each stored case tells `solve` with its mistake from `solve` without it.
pub fn assert_caught<M: Copy + std::fmt::Debug>(
    solve: fn(&str, Option<M>) -> String,
    catches: &[(M, &str)],
) {
    for &(mistake, case) in catches {
        let (input, expected) = stored(case);
        assert_eq!(solve(&input, None), expected, "{case}");
        assert_ne!(
            solve(&input, Some(mistake)),
            expected,
            "{mistake:?} passes {case}"
        );
    }
}

pub fn numbers(input: &str) -> Vec<usize> {
    input
        .split_whitespace()
        .map(|token| token.parse().unwrap())
        .collect()
}

/// A fixed seed, unless `PROPTEST_CASES` asks for a longer run or `PROPTEST_RNG_SEED` names one.
pub fn stress_config() -> Config {
    let mut config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() && config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(12851);
    }
    config
}

/// Fails with both texts as they would stand in a case's files.
pub fn compare(input: &str, expected: &str) -> proptest::test_runner::TestCaseResult {
    let output = run(input);
    let (actual, errors) = (text(&output.stdout), text(&output.stderr));
    proptest::prop_assert!(
        output.status.success() && actual == expected && errors.is_empty(),
        "\n--- save as NAME.in\n{input}--- save as NAME.out\n{expected}--- got\n{actual}{errors}"
    );
    Ok(())
}
