//! Sweeps the whole grid, shortening walks, until nothing changes.

use proconio::marker::Bytes;

fn main() {
    proconio::input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let mut cells: Vec<Vec<Option<i32>>> = vec![vec![None; columns + 2]; rows + 2];
    cells[0][1] = Some(0); // just above the start
    let mut before = Vec::new();
    while cells != before {
        before = cells.clone();
        for r in 1..=rows {
            for c in (1..=columns).filter(|c| maze[r - 1][c - 1] == b'1') {
                let around = [
                    cells[r - 1][c],
                    cells[r + 1][c],
                    cells[r][c - 1],
                    cells[r][c + 1],
                ];
                cells[r][c] = around.into_iter().flatten().min().map(|best| best + 1);
            }
        }
    }
    println!("{}", cells[rows][columns].unwrap_or(-1));
}
