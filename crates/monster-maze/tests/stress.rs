//! Stored and random inputs against the statement, and both versions against a brute force.

use testkit::{require, Legal, Lines};

fn book(lines: &mut Lines<'_>) -> Legal {
    let (rows, columns) = lines.pair(4..=200)?;
    maze(lines, rows, columns)
}

fn either_statement(lines: &mut Lines<'_>) -> Legal {
    let (rows, columns) = lines.pair(2..=200)?;
    require(
        rows.min(columns) >= 4 || rows.max(columns) <= 100,
        "sides of 4 to 200 as in the book, or of 2 to 100 as in Baekjoon 2178",
    )?;
    maze(lines, rows, columns)
}

fn maze(lines: &mut Lines<'_>, rows: usize, columns: usize) -> Legal {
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

testkit::test_cases!(either_statement, book);

#[test]
fn a_maze_is_legal_under_either_statement_however_it_is_saved() {
    let open =
        |rows, columns| format!("{rows} {columns}\n") + &("1".repeat(columns) + "\n").repeat(rows);
    let is_legal =
        |saved: &str| testkit::validate_saved(saved.as_bytes(), either_statement).is_ok();
    for (rows, columns) in [(2, 2), (2, 100), (100, 3), (4, 200), (200, 200)] {
        assert!(is_legal(&open(rows, columns)), "{rows} x {columns}");
    }
    for (rows, columns) in [(1, 5), (3, 101), (101, 2), (4, 201)] {
        assert!(!is_legal(&open(rows, columns)), "{rows} x {columns}");
    }
    assert!(is_legal("\u{FEFF}2 2 \r\n11\r\n01") && is_legal("2 2\r11\r01\r\r"));
    assert!(!is_legal("2 2\n1 1\n0 1\n"));
}
