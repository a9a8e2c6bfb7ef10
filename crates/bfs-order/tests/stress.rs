//! Stored and random inputs against the statement, and both versions against a brute force.

use testkit::{require, Legal, Lines};

fn statement(lines: &mut Lines<'_>) -> Legal {
    let (nodes, edges) = lines.pair(1..=20_000_000)?;
    let ends = lines.list(2 * edges, 1..=nodes)?;
    require(
        ends.chunks(2).all(|edge| edge[0] != edge[1]),
        "no self loop",
    )
}

testkit::test_cases!(statement);
