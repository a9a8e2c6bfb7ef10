//! Random inputs against a brute force.

#[path = "../../common/tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

/// No queue: label each node with the edge numbers of its best path, then sort by label.
fn brute_force(nodes: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut labels: Vec<Option<(usize, Vec<usize>)>> = vec![None; nodes + 1];
    labels[1] = Some((0, vec![]));
    for _ in 0..nodes {
        for (number, &(a, b)) in edges.iter().enumerate() {
            for (from, to) in [(a, b), (b, a)] {
                if let Some((length, path)) = labels[from].clone() {
                    let label = Some((length + 1, [path, vec![number]].concat()));
                    if labels[to].is_none() || label < labels[to] {
                        labels[to] = label;
                    }
                }
            }
        }
    }
    let mut order: Vec<usize> = (1..=nodes).filter(|&node| labels[node].is_some()).collect();
    order.sort_by_key(|&node| &labels[node]);
    order
}

proptest! {
    #![proptest_config(support::stress_config())]

    #[test]
    fn agrees_with_brute_force(
        (nodes, edges) in (1..=70usize).prop_flat_map(|nodes| {
            (Just(nodes), prop::collection::vec((1..=nodes, 1..=nodes), 0..=2 * nodes))
        })
    ) {
        let ends: Vec<_> = edges.iter().map(|(a, b)| format!("{a} {b}")).collect();
        let input = format!("{nodes} {}\n{}\n", edges.len(), ends.join(" "));
        let lines: Vec<_> = brute_force(nodes, &edges).iter().map(usize::to_string).collect();
        support::compare(&input, &(lines.join("\n") + "\n"))?;
    }
}
