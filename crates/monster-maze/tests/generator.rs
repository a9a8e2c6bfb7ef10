//! The generator reaches the book's limits, and their edges.

use testkit::numbers;

const SOLUTION: testkit::Solution = testkit::solution!();

#[test]
fn both_sides_reach_both_limits() {
    let sides = |input: String| numbers(input.lines().next().unwrap());
    let seen = Vec::from_iter(SOLUTION.random_inputs(200, 1).map(sides));
    for corner in [[4, 4], [4, 200], [200, 4], [200, 200]] {
        assert!(seen.contains(&corner.to_vec()), "{corner:?}");
    }
}
