//! No queue: sweeps the line up and down, with room to spare, until no point's figures change.

const NO_WAY: (u32, u32) = (u32::MAX, 0);

fn main() {
    proconio::input! { n: usize, k: usize }
    let size = 3 * n.max(k) + 10;
    // For each point, the least seconds known so far, and the ways to get there in them.
    let mut best: Vec<(u32, u32)> = vec![NO_WAY; size + 1];
    best[n] = (0, 1);
    let mut before = Vec::new();
    while best != before {
        before = best.clone();
        for x in (0..size).chain((0..size).rev()).filter(|&x| x != n) {
            let from_below = if x > 0 { best[x - 1] } else { NO_WAY };
            let from_half = if x % 2 == 0 { best[x / 2] } else { NO_WAY };
            let sources = [from_below, best[x + 1], from_half];
            let least = sources.iter().map(|source| source.0).min().unwrap();
            let fastest = sources.iter().filter(|source| source.0 == least);
            let ways = fastest.map(|source| source.1).sum();
            best[x] = (least.saturating_add(1), ways);
        }
    }
    println!("{}\n{}", best[k].0, best[k].1);
}
