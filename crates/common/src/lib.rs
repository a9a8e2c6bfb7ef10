//! What the solutions share: checked input behind proconio's `input!`, and one BFS.
//!
//! ```
//! use common::{Bfs, Console, EdgeCount, Edges, NodeCount};
//! use proconio::input;
//!
//! let mut console = Console::from("3 2\n1 2\n2 3\n"); // a program calls `Console::open()`
//! input! {
//!     from &mut console,
//!     nodes: NodeCount,
//!     edges: EdgeCount,
//!     graph: with Edges(nodes, edges),
//! }
//! let mut visits = Vec::new();
//! let mut bfs = Bfs::new(nodes + 1, 1);
//! while let Some((node, depth)) = bfs.pop() {
//!     visits.push((node, depth));
//!     for next in graph.neighbours(node) {
//!         bfs.reach(next);
//!     }
//! }
//! assert_eq!(visits, [(1, 0), (2, 1), (3, 2)]);
//! ```
#![warn(missing_docs)]

mod bfs;
mod bit_set;
mod graph;
mod grid;
mod input;

pub use bfs::Bfs;
pub use graph::Graph;
pub use grid::Grid;
pub use input::console::Console;
pub use input::numbers::{EdgeCount, Edges, Node, NodeCount, Number, SIZE_LIMIT};
pub use input::rows::Rows;
