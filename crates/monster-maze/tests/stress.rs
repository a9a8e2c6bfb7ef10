//! Stored and random inputs against the statement, and the solution against a brute force.

use testkit::{require, Lines, Verdict};

fn statement(lines: &mut Lines<'_>) -> Verdict {
    let (rows, columns) = lines.pair(4..=200)?;
    let mut free = Vec::new();
    for _ in 0..rows {
        let row = lines.line()?;
        require(
            row.len() == columns && row.trim_matches(['0', '1']).is_empty(),
            "M digits, each 0 or 1",
        )?;
        free.push(Vec::from_iter(row.bytes().map(|digit| digit == b'1')));
    }
    // Flood the maze from the start, in any order.
    let mut waiting = vec![(0usize, 0usize)];
    while let Some((r, c)) = waiting.pop() {
        if r < rows && c < columns && std::mem::take(&mut free[r][c]) {
            if (r + 1, c + 1) == (rows, columns) {
                return Ok(());
            }
            waiting.extend([
                (r + 1, c),
                (r, c + 1),
                (r.wrapping_sub(1), c),
                (r, c.wrapping_sub(1)),
            ]);
        }
    }
    require(false, "free corners, and a way out")
}

#[test]
fn stored_cases_are_legal() {
    testkit::solution!().assert_stored_cases_are_legal(statement);
}

#[test]
fn agrees_with_brute_force() {
    testkit::solution!().assert_random_inputs_pass(statement);
}
