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

/// A search that is no longer recorded must be about as fast as a plain one. So all is inlined, and
/// the recorder is boxed, which lets the compiler keep the search in registers.
#[derive(Debug)]
pub struct Bfs<'a>(bfs::Bfs<'a>, Option<Box<Recorder>>);

impl<'a> Bfs<'a> {
    #[inline(always)]
    #[track_caller]
    pub fn empty(size: usize) -> Self {
        Self(bfs::Bfs::empty(size), Recorder::begin(None))
    }

    #[inline(always)]
    #[track_caller]
    pub fn start(&mut self, node: usize) -> bool {
        let is_new = self.0.start(node);
        if let Some(recorder) = &mut self.1 {
            recorder.start(node, is_new);
        }
        is_new
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, usize)> {
        let popped = self.0.pop();
        if let Some(recorder) = &mut self.1 {
            recorder.pop(popped);
        }
        popped
    }

    /// A trace shows the ties, whether or not the program asks for them.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, next: usize) -> bool {
        let is_new = !self.seen(next);
        self.reach(next);
        is_new
    }

    #[inline(always)]
    #[track_caller]
    pub fn reach(&mut self, next: usize) -> bool {
        let (is_new, is_shortest) = (!self.0.seen(next), self.0.reach(next));
        if let Some(recorder) = &mut self.1 {
            recorder.reach(next, is_new, is_shortest);
        }
        is_shortest
    }

    #[inline(always)]
    #[track_caller]
    pub fn seen(&self, node: usize) -> bool {
        self.0.seen(node)
    }
}

impl<'a> From<&'a Graph> for Bfs<'a> {
    #[inline(always)]
    fn from(graph: &'a Graph) -> Self {
        Self(graph.into(), Recorder::begin(None))
    }
}

impl From<&Grid> for Bfs<'_> {
    #[inline(always)]
    #[track_caller]
    fn from(grid: &Grid) -> Self {
        Self(grid.into(), Recorder::begin(Some(grid)))
    }
}
