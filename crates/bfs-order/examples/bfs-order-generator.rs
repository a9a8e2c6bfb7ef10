//! Prints a random legal input, given SEED and SIZE (1 to 100).

use fastrand::Rng;

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (Rng::with_seed(seed.into()), size as usize);

    // The statement sets no upper limit. This one, reached at size 90, suits the brute force.
    let most_nodes = (3 + size.pow(4) / 6500).max(3 + size / 2).min(10_000);
    let nodes = often_at_an_end(&mut random, 2, most_nodes);
    let edges = often_at_an_end(&mut random, 1, 2 * nodes);
    // Edges that are spread evenly overrun no short list of neighbours, so often one node gets half.
    let hub = (random.usize(..3) == 0).then(|| random.usize(1..=nodes));
    let mut edge = || {
        let any = random.usize(1..=nodes);
        let a = hub.filter(|_| random.bool()).unwrap_or(any);
        let b = (a + random.usize(..nodes - 1)) % nodes + 1; // any node but `a`
        let (a, b) = if random.bool() { (a, b) } else { (b, a) };
        format!("{a} {b}")
    };
    let ends: Vec<String> = (0..edges).map(|_| edge()).collect();
    println!("{nodes} {edges}\n{}", ends.join(" "));
}

/// A number in the range, and often one of its two ends, where mistakes hide.
fn often_at_an_end(random: &mut Rng, least: usize, most: usize) -> usize {
    let between = random.usize(least..=most);
    [least, most, most, between, between, between][random.usize(..6)]
}
