//! 숨바꼭질 2 (Hide and Seek 2), Baekjoon 12851.
//!
//! Task: a second takes you from x to x-1, x+1 or 2x. Print the least time from N to K, and
//!       the number of move sequences that take that time.
//! Idea: the ways to a point are the sum of the ways to the points one layer before it.
//!       Search backwards from K, since only even points can be halved: far fewer to visit.
//! Trap: from 1, both +1 and ×2 land on 2, and they count as two ways.
//! Cost: O(max(N, K)) time and memory.

use common::{Bfs, Console, Number, SIZE_LIMIT};
use proconio::input;

fn main() {
    let mut console = Console::open();
    input! {
        from &mut console,
        n: with Number("a position", 0..=SIZE_LIMIT),
        k: with Number("a position", 0..=SIZE_LIMIT),
    }

    // A shortest walk may pass K, but never by 2: it would rather step back before doubling.
    let size = n.max(k) + 2;
    let mut ways: Vec<u32> = vec![0; size];
    ways[k] = 1;

    let mut bfs = Bfs::new(size, k);
    while let Some((x, seconds)) = bfs.pop() {
        if x == n {
            writeln!(console, "{seconds}\n{}", ways[n]);
            break;
        }
        // The three moves, undone. At or below N, going lower only leads away from it.
        // `reach` is true for the first shortest way to a point, and for each tie.
        if x > n && bfs.reach(x - 1) {
            ways[x - 1] += ways[x];
        }
        if x + 1 < size && bfs.reach(x + 1) {
            ways[x + 1] += ways[x];
        }
        if x > n && x % 2 == 0 && bfs.reach(x / 2) {
            ways[x / 2] += ways[x];
        }
    }
}
