//! Prints a random legal input, given SEED and SIZE (1 to 100).

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (fastrand::Rng::with_seed(seed.into()), size as usize);

    // N stays small, since walking back from it takes the brute force N rounds.
    let n = random.usize(..=2 * size + 4);
    let k = match random.u8(..20) {
        0 => random.usize(..=10 * size * size),
        1..=5 => random.usize(..=30 * size),
        _ => random.usize(..=2 * n + 8),
    };
    println!("{n} {k}");
}
