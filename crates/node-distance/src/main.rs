//! 노드의 거리 (Node Distance), SW Expert Academy 5102.
//!
//! Task: for each undirected graph, print the fewest edges from S to G.
//! Idea: BFS visits nodes in order of distance, so the first arrival at G is a shortest one.
//! Trap: a goal that cannot be reached gives 0, not -1.
//! Cost: O(V + E) time and memory for each case.

use common::{Bfs, Console, EdgeCount, Edges, Graph, Node, NodeCount, Number, SIZE_LIMIT};
use proconio::input;

fn main() {
    let mut console = Console::open();
    input! {
        from &mut console,
        cases: with Number("a number of cases", 0..=SIZE_LIMIT),
    }
    for case in 1..=cases {
        input! {
            from &mut console,
            nodes: NodeCount,
            edges: EdgeCount,
            graph: with Edges(nodes, edges),
            start: with Node(nodes),
            goal: with Node(nodes),
        }
        let answer = distance(&graph, start, goal).unwrap_or(0);
        writeln!(console, "#{case} {answer}");
    }
}

fn distance(graph: &Graph, start: usize, goal: usize) -> Option<usize> {
    let mut bfs = Bfs::on_graph(graph, start);
    while let Some((node, depth)) = bfs.pop() {
        if node == goal {
            return Some(depth);
        }
        for next in graph.neighbours(node) {
            bfs.push(next);
        }
    }
    None
}
