//! Random inputs against a brute force.

#[path = "../../common/tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

/// Counts all move sequences, second by second, forwards and with room to spare, marking nothing.
fn brute_force(n: usize, k: usize) -> (usize, u64) {
    let size = 3 * n.max(k) + 10;
    let mut ways = vec![0u64; size];
    ways[n] = 1;
    let mut seconds = 0;
    while ways[k] == 0 {
        let mut later = vec![0u64; size];
        for (x, &count) in ways.iter().enumerate() {
            for next in [x.wrapping_sub(1), x + 1, 2 * x] {
                if next < size {
                    later[next] = later[next].saturating_add(count);
                }
            }
        }
        (ways, seconds) = (later, seconds + 1);
    }
    (seconds, ways[k])
}

proptest! {
    #![proptest_config(support::stress_config())]

    #[test]
    fn agrees_with_brute_force(
        (n, k) in prop_oneof![(0..12usize, 0..12usize), (0..200usize, 0..200usize), (0..30usize, 0..3000usize)]
    ) {
        let (seconds, ways) = brute_force(n, k);
        support::compare(&format!("{n} {k}\n"), &format!("{seconds}\n{ways}\n"))?;
    }
}
