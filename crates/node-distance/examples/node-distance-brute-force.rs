//! Bellman-Ford: relaxes every edge once for each node.

fn main() {
    proconio::input! { cases: usize }
    for case in 1..=cases {
        proconio::input! { nodes: usize, edges: [(usize, usize)], start: usize, goal: usize }
        // No path has as many edges as there are nodes, so that number stands for none.
        let mut distance = vec![nodes; nodes + 1];
        distance[start] = 0;
        for _ in 0..nodes {
            for &(a, b) in &edges {
                distance[a] = distance[a].min(distance[b] + 1);
                distance[b] = distance[b].min(distance[a] + 1);
            }
        }
        let answer = if distance[goal] < nodes {
            distance[goal]
        } else {
            0
        };
        println!("#{case} {answer}");
    }
}
