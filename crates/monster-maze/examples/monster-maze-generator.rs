//! Prints a random legal input, given SEED and SIZE (1 to 100).

use fastrand::Rng;

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (Rng::with_seed(seed.into()), size as usize);

    // The book's limit is reached at size 70.
    let longest = (4 + size * size / 25).min(200);
    let [rows, columns] = [(); 2].map(|()| often_at_an_end(&mut random, 4, longest));

    // Each monster leaves on a random day. The first way out that this opens tends to wind.
    let days: Vec<usize> = (0..1000).collect();
    let mut leaves: Vec<usize> = (0..rows * columns).map(|_| random.usize(..1000)).collect();
    (leaves[0], leaves[rows * columns - 1]) = (0, 0);
    let free_on = |day: usize| -> Vec<bool> { leaves.iter().map(|&left| left <= day).collect() };
    let first = days.partition_point(|&day| !has_way_out(free_on(day), columns));
    // Half of the mazes are of a later day, which opens other ways.
    let free = free_on(first + usize::from(random.bool()) * random.usize(..1000 - first));

    println!("{rows} {columns}");
    for row in free.chunks(columns) {
        let digits = row.iter().map(|&free| if free { '1' } else { '0' });
        println!("{}", String::from_iter(digits));
    }
}

/// A number in the range, and often one of its two ends, where mistakes hide.
fn often_at_an_end(random: &mut Rng, least: usize, most: usize) -> usize {
    let between = random.usize(least..=most);
    [least, most, most, between, between, between][random.usize(..6)]
}

fn has_way_out(mut free: Vec<bool>, columns: usize) -> bool {
    let mut waiting: Vec<usize> = vec![0];
    while let Some(cell) = waiting.pop() {
        if cell < free.len() && std::mem::take(&mut free[cell]) {
            if cell + 1 == free.len() {
                return true;
            }
            waiting.extend([cell + columns, cell.wrapping_sub(columns)]);
            waiting.extend((cell % columns > 0).then(|| cell - 1));
            waiting.extend(((cell + 1) % columns > 0).then_some(cell + 1));
        }
    }
    false
}
