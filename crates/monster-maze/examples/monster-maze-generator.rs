//! Prints a random legal input, given SEED and SIZE (1 to 100).

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u32>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("give SEED and SIZE");
    let (mut random, size) = (fastrand::Rng::with_seed(seed.into()), size as usize);

    let (rows, columns) = (
        random.usize(4..=5 + size / 4),
        random.usize(4..=5 + size / 4),
    );
    // Take monsters away in random order until there is a way out. That way tends to wind.
    let mut cells: Vec<usize> = (0..rows * columns).collect();
    random.shuffle(&mut cells);
    let mut free = vec![false; rows * columns];
    while !has_way_out(free.clone(), columns) {
        free[cells.pop().unwrap()] = true;
    }
    // Half of the mazes then lose some more, which opens other ways.
    let more = usize::from(random.bool()) * random.usize(..=cells.len());
    cells[..more].iter().for_each(|&cell| free[cell] = true);

    println!("{rows} {columns}");
    for row in free.chunks(columns) {
        let digits = row.iter().map(|&free| if free { '1' } else { '0' });
        println!("{}", String::from_iter(digits));
    }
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
