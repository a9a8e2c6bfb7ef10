//! Most of the usual wrong programs, and the stored cases that they fail on.

use itertools::Itertools;
use std::collections::VecDeque;
use Mistake::*;

const SOLUTION: testkit::Solution = testkit::solution!();

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    DepthFirst,
    CountMoves,
    OnlyRightAndDown,
    SwappedSizes,
    Diagonals,
    Wrapping,
    NeverUpFromLastRow,
}

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let maze: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
    let (mut rows, mut columns) = (maze.len() as isize, maze[0].len() as isize);
    if mistake == Some(SwappedSizes) {
        (rows, columns) = (columns, rows);
    }
    let steps = match mistake {
        Some(OnlyRightAndDown) => vec![(1, 0), (0, 1)],
        Some(Diagonals) => (-1..=1).cartesian_product(-1..=1).collect(),
        _ => vec![(-1, 0), (1, 0), (0, -1), (0, 1)],
    };
    let mut waiting = VecDeque::from([(0isize, 0isize, usize::from(mistake != Some(CountMoves)))]);
    let mut marked = vec![];
    while let Some((r, mut c, cells)) = waiting.pop_front() {
        if mistake == Some(Wrapping) {
            c = c.rem_euclid(columns);
        }
        let cell = maze.get(r as usize).and_then(|row| row.get(c as usize));
        if cell != Some(&b'1') || marked.contains(&(r, c)) {
            continue;
        }
        if (r, c) == (rows - 1, columns - 1) {
            return format!("{cells}\n");
        }
        marked.push((r, c));
        for (down, right) in steps.iter().rev() {
            if mistake == Some(NeverUpFromLastRow) && (r, *down) == (rows - 1, -1) {
                continue;
            }
            let place = if mistake == Some(DepthFirst) {
                0
            } else {
                waiting.len()
            };
            waiting.insert(place, (r + down, c + right, cells + 1));
        }
    }
    "-1\n".into()
}

#[test]
fn each_mistake_is_caught() {
    SOLUTION.assert_caught(
        solve,
        &[
            (DepthFirst, "depth-first-detour"),
            (CountMoves, "cells-not-moves"),
            (OnlyRightAndDown, "must-go-left"),
            (OnlyRightAndDown, "must-go-up"),
            (SwappedSizes, "rows-then-columns"),
            (Diagonals, "no-diagonal-moves"),
            (Wrapping, "no-wrapping-round"),
            (NeverUpFromLastRow, "must-leave-the-last-row"),
        ],
    );
}
