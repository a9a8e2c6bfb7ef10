//! One-line slips that have no row on a page, and the cases that are named for them.

use crate::{compiled, read, Edit, DISTANCE_ARRAY};

/// Checks that `case` tells the program with `slip` from the same one without it.
#[track_caller]
fn assert_caught(problem: &str, case: &str, style: &[Edit], slip: Edit) {
    let answer = read(&format!("testcases/{problem}/{case}.out"));
    assert_eq!(compiled(problem, style)(case, ""), answer, "{case}");
    let wrong = compiled(problem, &[style, &[slip]].concat());
    assert_ne!(wrong(case, ""), answer, "{case}: {slip:?}");
}

#[test]
fn a_monster_is_seen_in_each_direction() {
    for (step, case) in [
        ("(-1, 0)", "monster-above-not-seen"),
        ("(0, -1)", "monster-on-the-left-not-seen"),
        ("(1, 0)", "must-go-left"),
        ("(0, 1)", "must-go-up"),
    ] {
        let blind = format!("(maze[r][c] == b'1' || (down, right) == {step})");
        assert_caught("monster-maze", case, &[], ("maze[r][c] == b'1'", &blind));
    }
}

#[test]
fn either_index_of_the_tested_cell_may_be_the_old_one() {
    for cell in ["maze[row][c]", "maze[r][column]"] {
        let slip = ("maze[r][c]", cell);
        assert_caught("monster-maze", "tests-the-wrong-cell", &[], slip);
    }
}

#[test]
fn an_index_below_zero_counts_from_the_end_as_in_python() {
    let style = [
        (
            "if maze[r][c] == b'1' && !visited[r][c] {",
            "let (i, j) = (r.wrapping_add(rows) % rows, c.wrapping_add(columns) % columns);
            if maze[i][j] == b'1' && !visited[i][j] {",
        ),
        ("visited[r][c]", "visited[i][j]"),
    ];
    for (test, case) in [
        ("r < 0 || ", "row-minus-one-wraps"),
        ("c < 0 || ", "column-minus-one-wraps"),
    ] {
        assert_caught("monster-maze", case, &style, (test, ""));
    }
}

#[test]
fn a_spare_slot_hides_neither_size_in_the_place_of_the_other() {
    let style = [("columns]; rows]", "columns + 1]; rows + 1]")];
    for (slip, case) in [
        (("columns + 1]", "rows + 1]"), "n-used-for-m"),
        (("rows + 1]", "columns + 1]"), "m-used-for-n"),
    ] {
        assert_caught("monster-maze", case, &style, slip);
    }
}

#[test]
fn one_direction_marks_the_wrong_cell() {
    for (step, cell, shape) in [
        ("(-1, 0)", "(row, column.wrapping_sub(1))", "tall"),
        (
            "(0, 1)",
            "(row.wrapping_sub(1), column.wrapping_sub(1))",
            "wide",
        ),
    ] {
        let mark = format!(
            "let (i, j) = if (down, right) == {step} {{ {cell} }} else {{ (r, c) }};
            if i < rows && j < columns {{ visited[i][j] = true }}"
        );
        let case = format!("xl-slip-in-one-direction-{shape}");
        assert_caught("monster-maze", &case, &[], ("visited[r][c] = true;", &mark));
    }
}

#[test]
fn an_array_queue_is_read_past_its_tail() {
    let style = [
        ("let cases", "let mut queue = [(0, 0); 99]; let cases"),
        ("distance(&", "distance(&mut queue, &"),
        ("fn distance(", "fn distance(queue: &mut [(usize, usize)], "),
        (
            "let mut queue: VecDeque<(usize, usize)> = VecDeque::new();",
            "let (mut head, mut tail) = (0, 1);",
        ),
        ("queue.push_back((start, 0));", "queue[0] = (start, 0);"),
        (
            "queue.pop_front() {",
            "(head < tail).then(|| queue[head]) { head += 1;",
        ),
        (
            "queue.push_back((next, depth + 1));",
            "queue[tail] = (next, depth + 1); tail += 1;",
        ),
    ];
    let slip = ("head < tail", "head <= tail");
    assert_caught(
        "node-distance",
        "reading-past-the-queues-tail",
        &style,
        slip,
    );
    // There the stale slot holds the goal itself, for which a fresh array has the right answer, 0.
    let case = "reading-past-the-tail-leads-to-the-goal";
    assert_caught(
        "node-distance",
        case,
        &[&DISTANCE_ARRAY[..], &style].concat(),
        slip,
    );
}

#[test]
fn the_way_back_is_stored_only_for_the_last_edge() {
    // As when that line of a Python program is indented too little.
    let style = [("for _ in", "for edge in")];
    let back = "neighbours[b].push(a);";
    let slip = (back, &*format!("if edge + 1 == edges {{ {back} }}"));
    assert_caught("bfs-order", "only-last-edge-goes-both-ways", &style, slip);
}
