//! Stored and random inputs against the statement, and the solution against a brute force.

use testkit::{require, Lines, Verdict};

fn statement(lines: &mut Lines<'_>) -> Verdict {
    let (nodes, edges) = lines.pair(1..=20_000_000)?;
    let ends = lines.list(2 * edges, 1..=nodes)?;
    require(
        ends.chunks(2).all(|edge| edge[0] != edge[1]),
        "no self loop",
    )
}

#[test]
fn stored_cases_are_legal() {
    testkit::solution!().assert_stored_cases_are_legal(statement);
}

#[test]
fn agrees_with_brute_force() {
    testkit::solution!().assert_random_inputs_pass(statement);
}
