//! Under the `trace` feature, `common::Bfs` is this wrapper, which records the plain search for
//! `cargo xtask trace`. It is no part of the public interface, and of no other build.
#![allow(missing_docs)]

mod recorder;

use crate::{bfs, Graph, Grid};
pub use recorder::name_nodes;
use recorder::Recorder;

/// Says how `cargo xtask trace` names the nodes.
#[macro_export]
macro_rules! name_nodes {
    ($name_of:expr) => {
        $crate::trace::name_nodes($name_of)
    };
}

#[derive(Debug)]
pub struct Bfs<'a>(bfs::Bfs<'a>, Recorder);

impl<'a> Bfs<'a> {
    pub fn empty(size: usize) -> Self {
        Self(bfs::Bfs::empty(size), Recorder::new(None))
    }

    pub fn start(&mut self, node: usize) -> bool {
        let is_new = self.0.start(node);
        self.1.start(node, is_new);
        is_new
    }

    pub fn pop(&mut self) -> Option<(usize, usize)> {
        let popped = self.0.pop();
        self.1.pop(popped);
        popped
    }

    /// A trace shows the ties, whether or not the program asks for them.
    pub fn push(&mut self, next: usize) -> bool {
        let is_new = !self.seen(next);
        self.reach(next);
        is_new
    }

    pub fn reach(&mut self, next: usize) -> bool {
        let (is_new, is_shortest) = (!self.0.seen(next), self.0.reach(next));
        self.1.reach(next, is_new, is_shortest);
        is_shortest
    }

    pub fn seen(&self, node: usize) -> bool {
        self.0.seen(node)
    }
}

impl<'a> From<&'a Graph> for Bfs<'a> {
    fn from(graph: &'a Graph) -> Self {
        Self(graph.into(), Recorder::new(None))
    }
}

impl From<&Grid> for Bfs<'_> {
    fn from(grid: &Grid) -> Self {
        Self(grid.into(), Recorder::new(Some(grid)))
    }
}
