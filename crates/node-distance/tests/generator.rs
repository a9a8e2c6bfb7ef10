//! The generator reaches the statement's limits, and their edges.

use testkit::numbers;

const SOLUTION: testkit::Solution = testkit::solution!();

#[test]
fn cases_nodes_and_edges_reach_both_limits() {
    let (mut cases, mut graphs) = (Vec::new(), Vec::new());
    for input in SOLUTION.random_inputs(200, 1) {
        let numbers = numbers(&input);
        cases.push(numbers[0]);
        let mut rest = &numbers[1..];
        while let [nodes, edges, ..] = *rest {
            graphs.push((nodes, edges));
            rest = &rest[2 * edges + 4..];
        }
    }
    assert!(cases.contains(&1) && cases.contains(&50));
    for corner in [(5, 4), (5, 1000), (50, 4), (50, 1000)] {
        assert!(graphs.contains(&corner), "{corner:?}");
    }
}
