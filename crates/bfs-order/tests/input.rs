//! The shared input rules, and those of this format.

use std::io::Write;

const SOLUTION: testkit::Solution = testkit::solution!();

testkit::test_input_rules!();

#[test]
fn bad_graphs_are_refused() {
    SOLUTION.assert_refused(
        "0 0",
        "line 1: expected a number of nodes from 1 to 20000000, found \"0\"",
    );
    SOLUTION.assert_refused(
        "2 20000001",
        "line 1: expected a number of edges from 0 to 20000000, found \"20000001\"",
    );
    SOLUTION.assert_refused(
        "2 1\n0 1",
        "line 2: expected a node from 1 to 2, found \"0\"",
    );
    SOLUTION.assert_refused(
        "2 2\n1 2 1\n",
        "line 2: expected a node from 1 to 2, found the end of the input",
    );
}

#[test]
fn the_size_limit_itself_is_allowed() {
    SOLUTION.assert_answers("20000000 1\n20000000 1\n", "1\n20000000\n");
}

#[test]
fn a_closed_output_is_no_error() {
    let mut child = SOLUTION.start();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), testkit::text(&output.stderr)),
        (Some(0), "".into())
    );
}
