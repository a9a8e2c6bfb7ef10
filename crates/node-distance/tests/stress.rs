//! Random inputs against a brute force.

#[path = "../../common/tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

type Case = (usize, Vec<(usize, usize)>, usize, usize);

fn case() -> impl Strategy<Value = Case> {
    (1..=70usize).prop_flat_map(|nodes| {
        let edges = prop::collection::vec((1..=nodes, 1..=nodes), 0..=2 * nodes);
        (Just(nodes), edges, 1..=nodes, 1..=nodes)
    })
}

/// Bellman-Ford: relax every edge once for each node.
fn brute_force((nodes, edges, start, goal): &Case) -> usize {
    let mut distance = vec![*nodes; nodes + 1];
    distance[*start] = 0;
    for _ in 0..*nodes {
        for &(a, b) in edges {
            distance[a] = distance[a].min(distance[b] + 1);
            distance[b] = distance[b].min(distance[a] + 1);
        }
    }
    if distance[*goal] < *nodes {
        distance[*goal]
    } else {
        0
    }
}

proptest! {
    #![proptest_config(support::stress_config())]

    #[test]
    fn agrees_with_brute_force(cases in prop::collection::vec(case(), 1..=4)) {
        let (mut input, mut expected) = (format!("{}\n", cases.len()), String::new());
        for (number, case @ (nodes, edges, start, goal)) in (1..).zip(&cases) {
            input += &format!("{nodes} {}\n", edges.len());
            input.extend(edges.iter().map(|(a, b)| format!("{a} {b}\n")));
            input += &format!("{start} {goal}\n");
            expected += &format!("#{number} {}\n", brute_force(case));
        }
        support::compare(&input, &expected)?;
    }
}
