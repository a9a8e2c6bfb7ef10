//! BFS 방문 순서 (BFS Visit Order), a warm-up.
//!
//! Task: print the nodes in the order in which BFS from node 1 visits them.
//! Idea: a first-in first-out queue hands out the nodes layer by layer.
//! Trap: neighbours come in the order of the input's edges, not sorted.
//! Cost: O(V + E) time and memory.

use common::{Bfs, Console, EdgeCount, Edges, NodeCount};
use itertools::Itertools;
use proconio::input;

fn main() {
    let mut console = Console::open();
    input! {
        from &mut console,
        nodes: NodeCount,
        edges: EdgeCount,
        graph: with Edges(nodes, edges),
    }

    let mut order: Vec<usize> = Vec::new();
    let mut bfs = Bfs::on_graph(&graph, 1);
    while let Some((node, _depth)) = bfs.pop() {
        order.push(node);
        for next in graph.neighbours(node) {
            bfs.push(next); // joins the queue, unless it has been there
        }
    }

    writeln!(console, "{}", order.iter().join("\n"));
}
