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
//! let mut bfs = Bfs::on_graph(&graph, 1);
//! while let Some((node, depth)) = bfs.pop() {
//!     visits.push((node, depth));
//!     for next in graph.neighbours(node) {
//!         bfs.push(next);
//!     }
//! }
//! assert_eq!(visits, [(1, 0), (2, 1), (3, 2)]);
//! ```
#![warn(missing_docs)]

mod bfs;
mod graph;
mod grid;
mod input;
mod queue;
#[cfg(feature = "trace")]
#[doc(hidden)]
pub mod trace;

#[cfg(not(feature = "trace"))]
pub use bfs::Bfs;
pub use graph::Graph;
pub use grid::Grid;
pub use input::console::Console;
pub use input::numbers::{EdgeCount, Edges, Node, NodeCount, Number, SIZE_LIMIT};
pub use input::rows::Rows;
#[cfg(feature = "trace")]
pub use trace::Bfs;

/// Says how `cargo xtask trace` names the nodes, where the statement does not use their numbers.
///
/// Call it before the search. In a normal build it is nothing at all.
///
/// ```
/// common::name_nodes!(|node| node + 1); // the program counts from 0, the statement from 1
/// ```
///
/// The closure must own what it uses, since a trace keeps it. To use a [`Grid`], give it a clone:
///
/// ```
/// let maze = common::Grid::new(2, 3, |_, _| true);
/// common::name_nodes!({ let maze = maze.clone(); move |state| format!("{:?}", maze.position(state / 2)) });
/// let bfs = common::Bfs::new(2 * maze.size(), 2 * maze.cell(1, 1)); // two states for each cell
/// ```
#[cfg(not(feature = "trace"))]
#[macro_export]
macro_rules! name_nodes {
    ($name_of:expr) => {};
}

/// The recipes on the crate's page run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Page;
