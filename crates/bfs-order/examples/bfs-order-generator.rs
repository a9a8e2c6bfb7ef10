//! Prints a random legal input, given SEED and SIZE (1 to 100).

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (fastrand::Rng::with_seed(seed.into()), size as usize);

    let nodes = random.usize(2..=3 + size * 2 / 3);
    let edges = random.usize(1..=2 * nodes);
    let mut edge = || {
        let a = random.usize(1..=nodes);
        let b = (a + random.usize(..nodes - 1)) % nodes + 1; // any node but `a`
        format!("{a} {b}")
    };
    let ends: Vec<String> = (0..edges).map(|_| edge()).collect();
    println!("{nodes} {edges}\n{}", ends.join(" "));
}
