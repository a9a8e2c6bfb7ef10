//! Stored and random inputs against the statement, and both versions against a brute force.

use testkit::{Legal, Lines};

fn statement(lines: &mut Lines<'_>) -> Legal {
    lines.pair(0..=100_000).map(drop)
}

testkit::test_cases!(statement);
