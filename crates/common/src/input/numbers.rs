//! Readers of numbers that must lie in a range, and of the edges made of them.

use super::state::{refuse_token, EDGES, NODES};
use crate::Graph;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;
use std::ops::RangeInclusive;

/// The largest position, and the most cells, nodes or edges in one input.
pub const SIZE_LIMIT: usize = 20_000_000;

/// Reads a number in a range: `Number(what it is, range)`.
///
/// O(digits). Like every reader here, it meets bad input with one line of error and exit code 1.
///
/// ```
/// use common::{Console, Number};
///
/// proconio::input! { from Console::from("17"), age: with Number("an age", 0..=150) }
/// assert_eq!(age, 17);
/// ```
pub struct Number<'a>(pub &'a str, pub RangeInclusive<usize>);

impl RuntimeReadable for Number<'_> {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let (low, high) = self.1.into_inner();
        let token = source.next_token();
        match token.and_then(parse) {
            Some(number) if low <= number && number <= high => number,
            _ => refuse_number(self.0, low, high, token),
        }
    }
}

#[cold]
fn refuse_number(what: &str, low: usize, high: usize, token: Option<&str>) -> ! {
    refuse_token(&format!("{what} from {low} to {high}"), token)
}

#[inline(always)]
fn parse(token: &str) -> Option<usize> {
    // Nine digits cannot overflow, which saves a check on each.
    if token.len() > 9 {
        return token.parse().ok().filter(|_| !token.starts_with('+'));
    }
    token.bytes().try_fold(0, |number, byte| {
        let digit = usize::from(byte).wrapping_sub(usize::from(b'0'));
        (digit < 10).then(|| number * 10 + digit)
    })
}

/// Reads a node of a graph on `1..=nodes`: `Node(nodes)`.
///
/// O(digits). See [`Edges`] for an example.
pub struct Node(pub usize);

impl RuntimeReadable for Node {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        Number("a node", 1..=self.0).read(source)
    }
}

/// Reads a number of nodes: at least 1, and at most [`SIZE_LIMIT`] over all cases.
///
/// O(digits). See [`Edges`] for an example.
pub enum NodeCount {}

impl Readable for NodeCount {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let count = read_count("a number of nodes", 1, NODES.get(), source);
        NODES.set(NODES.get() + count);
        count
    }
}

/// Reads a number of edges: at most [`SIZE_LIMIT`] over all cases.
///
/// O(digits). See [`Edges`] for an example.
pub enum EdgeCount {}

impl Readable for EdgeCount {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let count = read_count("a number of edges", 0, EDGES.get(), source);
        EDGES.set(EDGES.get() + count);
        count
    }
}

fn read_count<R: BufRead>(what: &str, low: usize, used: usize, from: &mut impl Source<R>) -> usize {
    let count = Number(what, low..=SIZE_LIMIT).read(from);
    if used + count > SIZE_LIMIT {
        let expected = format!("{what} that keeps all cases within {SIZE_LIMIT}");
        refuse_token(&expected, Some(&count.to_string()));
    }
    count
}

/// Reads pairs of nodes as an undirected [`Graph`]: `Edges(nodes, edges)`.
///
/// O(nodes + edges), with 8 more bytes for each edge while the graph is built.
///
/// ```
/// use common::{Console, EdgeCount, Edges, Node, NodeCount};
///
/// proconio::input! {
///     from Console::from("3 2\n1 3\n2 1\n1\n"),
///     nodes: NodeCount,
///     edges: EdgeCount,
///     graph: with Edges(nodes, edges),
///     start: with Node(nodes),
/// }
/// assert!(graph.neighbours(start).eq([3, 2]));
/// ```
pub struct Edges(pub usize, pub usize);

impl RuntimeReadable for Edges {
    type Output = Graph;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Graph {
        let Self(nodes, count) = self;
        assert!(nodes.max(count) <= i32::MAX as usize, "too large a graph");
        let mut edges = Vec::with_capacity(count);
        for _ in 0..count {
            let from = Node(nodes).read(source);
            let to = Node(nodes).read(source);
            edges.push([from as u32, to as u32]);
        }
        Graph::new(nodes, &edges)
    }
}
