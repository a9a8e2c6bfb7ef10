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
fn a_missing_position_is_refused() {
    SOLUTION.assert_refused(
        "5\n",
        "line 1: expected a position from 0 to 20000000, found the end of the input",
    );
}
