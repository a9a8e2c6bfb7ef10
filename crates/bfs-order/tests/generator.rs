//! The generator reaches the smallest legal graph, its own largest, and crowded nodes.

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

#[test]
fn one_node_often_has_many_edges() {
    let most_edges = |input: String| {
        let numbers = numbers(&input);
        let mut edges = vec![0; numbers[0] + 1];
        numbers[2..].iter().for_each(|&node| edges[node] += 1);
        edges.into_iter().max().unwrap()
    };
    let seen = Vec::from_iter(SOLUTION.random_inputs(200, 1).map(most_edges));
    for (slots, often) in [(20, 20), (100, 15), (1000, 5)] {
        let overruns = seen.iter().filter(|&&edges| edges > slots).count();
        assert!(overruns >= often, "{overruns} past {slots}");
    }
}
