//! Readers of numbers that must lie in a range.

use super::state::{refuse_token, EDGES, NODES};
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

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        self.parse(source.next_token())
    }
}

impl Number<'_> {
    pub(super) fn parse(&self, token: Option<&str>) -> usize {
        let number = token.and_then(|token| token.parse().ok());
        number
            .filter(|number| self.1.contains(number))
            .unwrap_or_else(|| self.refuse(token))
    }

    #[cold]
    pub(super) fn refuse(&self, token: Option<&str>) -> ! {
        let Self(what, range) = self;
        refuse_token(
            &format!("{what} from {} to {}", range.start(), range.end()),
            token,
        )
    }
}

/// Reads a node of a graph on `1..=nodes`: `Node(nodes)`.
///
/// O(digits). See [`Edges`](crate::Edges) for an example.
pub struct Node(pub usize);

impl Node {
    pub(super) fn number(&self) -> Number<'static> {
        Number("a node", 1..=self.0)
    }
}

impl RuntimeReadable for Node {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        self.number().read(source)
    }
}

/// Reads a number of nodes: at least 1, and at most [`SIZE_LIMIT`] over all cases.
///
/// O(digits). See [`Edges`](crate::Edges) for an example.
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
/// O(digits). See [`Edges`](crate::Edges) for an example.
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
