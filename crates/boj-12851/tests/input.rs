//! The shared input rules, and those of this format.

const SOLUTION: testkit::Solution = testkit::solution!();

testkit::test_input_rules!();

#[test]
fn positions_reach_the_size_limit_and_no_further() {
    SOLUTION.assert_answers("10000000 20000000\n", "1\n1\n");
    SOLUTION.assert_refused(
        "5 20000001\n",
        "line 1: expected a position from 0 to 20000000, found \"20000001\"",
    );
}

#[test]
fn half_a_character_at_the_end_is_refused() {
    SOLUTION.assert_refused(
        b"5 17\xEA\xB0",
        "line 1: expected a position from 0 to 20000000, found bytes that are not text",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_input_or_an_output_that_fails_gets_one_line() {
    for (redirection, error) in [
        ("</", "error: line 1: cannot read the input: "),
        (">/dev/full", "error: cannot write the output: "),
    ] {
        let line = format!("echo 5 17 | \"$0\" {redirection}");
        let mut shell = std::process::Command::new("sh");
        let seen = testkit::Seen::of(shell.args(["-c", &line]).arg(SOLUTION.program()));
        assert_eq!(seen.expect(1, &[error]).err.lines().count(), 1);
    }
}

#[test]
fn a_missing_position_is_refused() {
    SOLUTION.assert_refused(
        "5\n",
        "line 1: expected a position from 0 to 20000000, found the end of the input",
    );
}
