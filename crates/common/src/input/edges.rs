//! The reader of a graph.

use super::state::{count_lines, LINE, TOKENS_WANTED};
use crate::{Graph, Node};
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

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
        let Self(nodes, edges) = self;
        assert!(nodes.max(edges) <= i32::MAX as usize, "too large a graph");
        let mut ends = Vec::with_capacity(2 * edges);
        while ends.len() < 2 * edges {
            // Tokens come many at a time, since a call for each would cost more than the search.
            TOKENS_WANTED.set(2 * edges - ends.len());
            let run = source.next_token();
            TOKENS_WANTED.set(0);
            match run {
                Some(run) => parse_run(run, nodes, &mut ends),
                None => ends.push(Node(nodes).parse(None) as u32),
            }
        }
        Graph::new(nodes, &ends)
    }
}

fn parse_run(run: &str, nodes: usize, ends: &mut Vec<u32>) {
    let (mut at, mut counted) = (0, 0);
    while let Some(rest) = run.as_bytes().get(at..) {
        if let Some((node, length)) =
            short_number(rest).filter(|(node, _)| (1..=nodes).contains(node))
        {
            ends.push(node as u32);
            at += length + 1;
        } else if let [b' ' | b'\n', ..] = rest {
            at += 1;
        } else {
            // A long token, a bad one or one of the last, so `LINE` ends up right too.
            LINE.set(LINE.get() + count_lines(&run.as_bytes()[counted..at]));
            counted = at;
            let token = run[at..].split([' ', '\n']).next().unwrap_or_default();
            ends.push(Node(nodes).parse(Some(token)) as u32);
            at += token.len() + 1;
        }
    }
}

/// The value and the length of 1 to 7 digits before a blank, worked out eight bytes at once.
#[inline]
fn short_number(bytes: &[u8]) -> Option<(usize, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let window: [u8; 8] = bytes.get(..8)?.try_into().ok()?;
    let digits = u64::from_le_bytes(window) ^ (EACH_BYTE * b'0' as u64);
    // Adding 118 sets the top bit of each byte that is 10 or more.
    let others = (digits.wrapping_add(EACH_BYTE * 118) | digits) & (EACH_BYTE * 128);
    let length = others.trailing_zeros() as usize / 8;
    if length == 0 || !matches!(bytes[..8].get(length), Some(b' ' | b'\n')) {
        return None;
    }
    // Pad with leading zeros, then join neighbours: into pairs, into fours, into one number.
    let ones = digits << (64 - 8 * length);
    let pairs = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let number = (fours & 0xFFFF) * 10_000 + (fours >> 32);
    Some((number as usize, length))
}
