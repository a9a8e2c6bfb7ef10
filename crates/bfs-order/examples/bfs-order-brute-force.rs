//! No queue: labels each node with the edge numbers of its best path, then sorts by label.

fn main() {
    proconio::input! { nodes: usize, edges: [(usize, usize)] }
    let mut labels: Vec<Option<(usize, Vec<usize>)>> = vec![None; nodes + 1];
    labels[1] = Some((0, vec![]));
    let mut before = Vec::new();
    while labels != before {
        before = labels.clone();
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
    order.iter().for_each(|node| println!("{node}"));
}
