//! 미로 탈출 (Maze Escape), from the book 이것이 취업을 위한 코딩 테스트다.
//!
//! Task: print the fewest cells on a walk from (1,1) to (N,M) that meets no monster, or -1.
//! Idea: a grid is a graph, with an edge between each two free cells that share a side.
//! Trap: the answer counts cells, one more than the moves. Depth-first search finds a way
//!       out, but not the shortest.
//! Cost: O(N·M) time and memory.

use common::{Bfs, Console, Grid, Number, Rows, SIZE_LIMIT};
use proconio::input;

fn main() {
    let mut console = Console::open();
    input! {
        from &mut console,
        rows: with Number("a number of rows", 1..=SIZE_LIMIT),
        columns: with Number("a number of columns", 1..=SIZE_LIMIT),
        maze: with Rows(rows, columns),
    }
    match fewest_moves(&maze, maze.cell(1, 1), maze.cell(rows, columns)) {
        Some(moves) => writeln!(console, "{}", moves + 1),
        None => writeln!(console, "-1"),
    }
}

fn fewest_moves(maze: &Grid, start: usize, exit: usize) -> Option<usize> {
    let mut bfs = Bfs::on_grid(maze, start); // never enters a monster's cell, nor leaves the maze
    while let Some((cell, moves)) = bfs.pop() {
        if cell == exit {
            return Some(moves);
        }
        for next in maze.neighbours(cell) {
            bfs.push(next);
        }
    }
    None
}
