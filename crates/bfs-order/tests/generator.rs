//! The generator reaches the smallest legal graph, and its own largest.

use testkit::numbers;

const SOLUTION: testkit::Solution = testkit::solution!();

#[test]
fn nodes_and_edges_reach_both_limits() {
    let counts = |input: String| numbers(input.lines().next().unwrap());
    let seen = Vec::from_iter(SOLUTION.random_inputs(200, 1).map(counts));
    for corner in [[2, 1], [10_000, 20_000]] {
        assert!(seen.contains(&corner.to_vec()), "{corner:?}");
    }
    assert!(seen.iter().all(|it| it[0] <= 10_000 && it[1] <= 20_000));
}
