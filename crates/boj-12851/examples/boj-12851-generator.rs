//! Prints a random legal input, given SEED and SIZE (1 to 100).

use fastrand::Rng;

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (Rng::with_seed(seed.into()), size as usize);

    // The line doubles every five sizes, and is as long as the statement's from size 76 on.
    let last: usize = 100_000 >> (80usize.saturating_sub(size) / 5);
    let mut position = |halvings: u32| match random.u8(..12) {
        0 => random.usize(..=1),
        1 => last - 1,
        2 | 3 => last,
        _ => random.usize(..=last) >> random.u32(..=halvings),
    };
    // An N far below K takes many doublings, and so gives many fastest ways.
    println!("{} {}", position(last.ilog2()), position(0));
}
