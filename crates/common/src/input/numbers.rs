//! Readers of numbers that must lie in a range, and of the graphs that are made of them.

use super::lines::{next_token, refuse_token};
use crate::Graph;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::cell::Cell;
use std::io::BufRead;
use std::ops::RangeInclusive;

/// The largest position, and the most cells, nodes or edges in one input.
pub const SIZE_LIMIT: usize = 20_000_000;

thread_local! {
    // The nodes and the edges of all cases so far.
    pub static ANNOUNCED: Cell<[usize; 2]> = const { Cell::new([0; 2]) };
}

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
        let Self(what, range) = self;
        let token = next_token(source);
        match token.and_then(parse) {
            Some(number) if range.contains(&number) => number,
            _ => {
                let (low, high) = range.into_inner();
                refuse_token(&format!("{what} from {low} to {high}"), token)
            }
        }
    }
}

/// `token.parse()`, with a shortcut that takes 4 to 8 digits all at once.
#[inline(always)]
fn parse(token: &str) -> Option<usize> {
    let (bytes, length) = (token.as_bytes(), token.len());
    if (4..=8).contains(&length) {
        let four = |at: usize| bytes[at..at + 4].try_into().map_or(0, u32::from_le_bytes);
        let digits = |at: usize| u64::from(four(at) ^ 0x3030_3030);
        // One digit in each byte, after leading zeros. Adding 118 sets the top bit of any other.
        let ones = (digits(0) << (64 - 8 * length)) | (digits(length - 4) << 32);
        if (ones.wrapping_add(0x7676_7676_7676_7676) | ones) & 0x8080_8080_8080_8080 == 0 {
            // Join neighbours: into pairs, into fours, into one number.
            let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
            let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
            return Some((fours.wrapping_mul((10_000 << 32) + 1) >> 32) as usize);
        }
    }
    token.parse().ok()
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

/// Reads pairs of nodes as an undirected [`Graph`]: `Edges(nodes, edges)`.
///
/// O(nodes + edges).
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
        let Self(nodes, edges) = self;
        let edge = |_| (Node(nodes).read(source), Node(nodes).read(source));
        Graph::undirected(nodes, (0..edges).map(edge))
    }
}

/// Reads a number of nodes: at least 1, and at most [`SIZE_LIMIT`] over all cases.
///
/// O(digits). See [`Edges`] for an example.
pub enum NodeCount {}

impl Readable for NodeCount {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_count(Number("a number of nodes", 1..=SIZE_LIMIT), 0, source)
    }
}

/// Reads a number of edges: at most [`SIZE_LIMIT`] over all cases.
///
/// O(digits). See [`Edges`] for an example.
pub enum EdgeCount {}

impl Readable for EdgeCount {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_count(Number("a number of edges", 0..=SIZE_LIMIT), 1, source)
    }
}

/// Reads `number`, and adds it to `ANNOUNCED[total]`.
fn read_count<R: BufRead>(number: Number<'_>, total: usize, source: &mut impl Source<R>) -> usize {
    let (what, mut totals) = (number.0, ANNOUNCED.get());
    let count = number.read(source);
    totals[total] += count;
    if totals[total] > SIZE_LIMIT {
        let expected = format!("{what} that keeps all cases within {SIZE_LIMIT}");
        refuse_token(&expected, Some(&count.to_string()));
    }
    ANNOUNCED.set(totals);
    count
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shortcut_agrees_with_std_on_any_character_in_any_place() {
        for length in 1..=10 {
            for at in 0..length {
                for character in '\0'..'\u{200}' {
                    let (before, after) = "9081726354"[..length].split_at(at);
                    let token = format!("{before}{character}{}", &after[1..]);
                    assert_eq!(super::parse(&token), token.parse().ok(), "{token:?}");
                }
            }
        }
    }
}
