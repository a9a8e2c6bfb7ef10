//! The reader of a graph.

use super::blanks::{count_lines, is_blank};
use super::state::{LINE, TOKENS_WANTED};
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
        let (mut ends, mut filled) = (vec![0; 2 * edges], 0);
        while filled < ends.len() {
            // Tokens come many at a time, since a call for each would cost more than the search.
            TOKENS_WANTED.set(ends.len() - filled);
            let run = source.next_token();
            TOKENS_WANTED.set(0);
            let run = run.unwrap_or_else(|| Node(nodes).number().refuse(None));
            filled += parse_run(run, nodes, &mut ends[filled..]);
        }
        Graph::new(nodes, &ends)
    }
}

/// Fills `ends` from its start, and gives the number of tokens.
#[inline(never)]
fn parse_run(run: &str, nodes: usize, ends: &mut [u32]) -> usize {
    let (mut rest, mut counted) = (run.as_bytes(), 0);
    for (count, end) in ends.iter_mut().enumerate() {
        if let Some((node, after)) =
            short_number(rest).filter(|(node, _)| node.wrapping_sub(1) < nodes)
        {
            (*end, rest) = (node as u32, after);
            continue;
        }
        // Spare blanks, a long token, a bad one, or one of the last few.
        let Some(blanks) = rest.iter().position(|byte| !is_blank(byte)) else {
            return count;
        };
        let start = run.len() - rest.len() + blanks;
        let length = rest[blanks..]
            .iter()
            .take_while(|byte| !is_blank(byte))
            .count();
        LINE.set(LINE.get() + count_lines(&run.as_bytes()[counted..start]));
        counted = start;
        *end = Node(nodes)
            .number()
            .parse(Some(&run[start..start + length])) as u32;
        rest = rest.get(blanks + length + 1..).unwrap_or_default();
    }
    ends.len()
}

/// Reads 1 to 7 digits and a blank, all at once. Gives the number and what follows.
#[inline(always)]
fn short_number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let digits = u64::from_le_bytes(bytes.get(..8)?.try_into().ok()?) ^ (EACH_BYTE * b'0' as u64);
    // Adding 118 sets the top bit of each byte that is 10 or more.
    let others = (digits.wrapping_add(EACH_BYTE * 118) | digits) & (EACH_BYTE * 128);
    let length = others.trailing_zeros() as usize / 8;
    if !(1..8).contains(&length) || !is_blank(&bytes[length]) {
        return None;
    }
    // Pad with leading zeros, then join neighbours: into pairs, into fours, into one number.
    let ones = digits << (64 - 8 * length);
    let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let number = fours.wrapping_mul((10_000 << 32) + 1) >> 32;
    Some((number as usize, &bytes[length + 1..]))
}
