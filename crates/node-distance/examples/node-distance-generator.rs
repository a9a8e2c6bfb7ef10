//! Prints a random legal input, given SEED and SIZE (1 to 100).

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (fastrand::Rng::with_seed(seed.into()), size as usize);

    let cases = random.usize(1..=2 + size / 30);
    println!("{cases}");
    for _ in 0..cases {
        let nodes = random.usize(5..=5 + size * 45 / 100);
        let edges = random.usize(4..=2 * nodes);
        println!("{nodes} {edges}");
        // The edges, and then S and G.
        for _ in 0..=edges {
            let a = random.usize(1..=nodes);
            let b = (a + random.usize(..nodes - 1)) % nodes + 1; // any node but `a`
            println!("{a} {b}");
        }
    }
}
