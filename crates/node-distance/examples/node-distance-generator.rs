//! Prints a random legal input, given SEED and SIZE (1 to 100).

use fastrand::Rng;

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (Rng::with_seed(seed.into()), size as usize);

    // Each of the statement's limits is reached by size 75.
    let (most_cases, most_nodes) = ((1 + size * size / 110).min(50), (5 + size * 3 / 5).min(50));
    let cases = often_at_an_end(&mut random, 1, most_cases);
    println!("{cases}");
    for _ in 0..cases {
        let nodes = often_at_an_end(&mut random, 5, most_nodes);
        // Most graphs are sparse, since a dense one has only short paths.
        let most_edges = match random.u8(..4) {
            0 => (4 + size * size / 5).min(1000),
            _ => 2 * nodes,
        };
        let edges = often_at_an_end(&mut random, 4, most_edges);
        println!("{nodes} {edges}");
        // The edges, and then S and G.
        for _ in 0..=edges {
            let a = random.usize(1..=nodes);
            let b = (a + random.usize(..nodes - 1)) % nodes + 1; // any node but `a`
            println!("{a} {b}");
        }
    }
}

/// A number in the range, and often one of its two ends, where mistakes hide.
fn often_at_an_end(random: &mut Rng, least: usize, most: usize) -> usize {
    let between = random.usize(least..=most);
    [least, most, most, between, between, between][random.usize(..6)]
}
