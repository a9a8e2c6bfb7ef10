//! The generator reaches the statement's limits, and their edges.

use testkit::numbers;

const SOLUTION: testkit::Solution = testkit::solution!();

#[test]
fn both_positions_reach_both_ends_and_the_ways_get_many() {
    for seed in 1..=3 {
        let inputs = Vec::from_iter(SOLUTION.random_inputs(200, seed));
        for position in 0..2 {
            let seen = Vec::from_iter(inputs.iter().map(|input| numbers(input)[position]));
            assert!(seen.contains(&0) && seen.contains(&100_000), "seed {seed}");
        }
        let ways = |input: &String| numbers(&testkit::text(&SOLUTION.run(input).stdout))[1];
        assert!(inputs.iter().any(|input| ways(input) > 4), "seed {seed}");
    }
}
