//! 미로 탈출 (Maze Escape) and Baekjoon 2178, on `std` alone: the fewest cells on a way out.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let columns: usize = words.next().unwrap().parse().unwrap();
    // Each row is one word. Here rows and columns count from 0.
    let maze: Vec<&[u8]> = words.map(|row| row.as_bytes()).collect();

    match fewest_cells(&maze, rows, columns) {
        Some(cells) => println!("{cells}"),
        None => println!("-1"),
    }
}

fn fewest_cells(maze: &[&[u8]], rows: usize, columns: usize) -> Option<usize> {
    let mut visited: Vec<Vec<bool>> = vec![vec![false; columns]; rows];
    let mut queue: VecDeque<(usize, usize, usize)> = VecDeque::new();
    visited[0][0] = true;
    queue.push_back((0, 0, 1)); // the start is the walk's first cell
    while let Some((row, column, cells)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(cells);
        }
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // Signed, since a `usize` cannot hold the -1 above row 0.
            let (r, c) = (row as isize + down, column as isize + right);
            if r < 0 || r >= rows as isize || c < 0 || c >= columns as isize {
                continue; // outside the maze
            }
            let (r, c) = (r as usize, c as usize);
            if maze[r][c] == b'1' && !visited[r][c] {
                visited[r][c] = true;
                queue.push_back((r, c, cells + 1));
            }
        }
    }
    None
}
