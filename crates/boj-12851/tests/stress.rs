//! Stored and random inputs against the statement, and the solution against a brute force.

use testkit::{Lines, Verdict};

fn statement(lines: &mut Lines<'_>) -> Verdict {
    lines.pair(0..=100_000).map(drop)
}

#[test]
fn stored_cases_are_legal() {
    testkit::solution!().assert_stored_cases_are_legal(statement);
}

#[test]
fn agrees_with_brute_force() {
    testkit::solution!().assert_random_inputs_pass(statement);
}
