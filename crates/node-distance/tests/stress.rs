//! Stored and random inputs against the statement, and both versions against a brute force.

use testkit::{require, Legal, Lines};

fn statement(lines: &mut Lines<'_>) -> Legal {
    for _ in 0..lines.list(1, 1..=50)?[0] {
        let (nodes, edges) = lines.pair(4..=1000)?;
        require((5..=50).contains(&nodes), "5 to 50 nodes")?;
        // The edges, and then S and G.
        for _ in 0..=edges {
            let (a, b) = lines.pair(1..=nodes)?;
            require(a != b, "no self loop, and S is not G")?;
        }
    }
    Ok(())
}

testkit::test_cases!(statement);
