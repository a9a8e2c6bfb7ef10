//! The shared input rules, and those of this format.

const SOLUTION: testkit::Solution = testkit::solution!();

testkit::test_input_rules!();

#[test]
fn cells_may_be_spaced_and_spread() {
    for cells in [
        "1 1 0\n0 1 1\n",
        "1 1 0 0 1 1",
        "1\n1\n0\n0\n1\n1\n",
        "1 1\n0 0\n1 1\n",
        "11 0\n0\u{200B}11\n",
    ] {
        SOLUTION.assert_answers(format!("2 3\n{cells}"), "4\n");
    }
}

#[test]
fn cells_may_start_on_the_line_of_the_sizes() {
    // Two more lines for two rows, yet they are not the rows.
    SOLUTION.assert_answers("2 3 1\n1 0 0\n1 1\n", "4\n");
    SOLUTION.assert_answers("2 3 1 1\n0 0 1 1\n", "4\n");
}

#[test]
fn a_row_of_the_wrong_length_is_refused_on_its_line() {
    for (cells, line, found) in [
        ("11\n111\n", 2, "2"),
        ("1\n111\n", 2, "1"),
        ("111\n11\n", 3, "2"),
        ("11\n1\n111\n", 2, "2"),
        ("1\n11\n111\n", 2, "1"),
        ("1111\n111\n", 2, "4"),
        ("111111\n111\n", 2, "6"),
        ("111\n1111\n", 3, "4"),
        ("1 1\n1 1 1\n", 2, "2"),
        ("1 1 1 1\n1 1 1\n", 2, "4"),
        ("1 1\n1 1 1 1\n", 2, "2"),
        ("1 1 1\n1 1 1 1\n", 3, "more"),
    ] {
        let error = format!("line {line}: expected a row of length 3, found {found}");
        SOLUTION.assert_refused(format!("2 3\n{cells}"), &error);
    }
}

#[test]
fn other_bad_mazes_are_refused() {
    SOLUTION.assert_refused(
        "2 3\n111\n121\n",
        "line 3: expected a cell, 0 or 1, found \"21\"",
    );
    SOLUTION.assert_refused(
        "2 3\n111\n",
        "line 2: expected row 2 of 2, found the end of the input",
    );
    SOLUTION.assert_refused(
        "0 3\n",
        "line 1: expected a number of rows from 1 to 20000000, found \"0\"",
    );
    SOLUTION.assert_refused(
        "3 0\n",
        "line 1: expected a number of columns from 1 to 20000000, found \"0\"",
    );
    SOLUTION.assert_refused(
        "5000 4001\n",
        "line 1: expected 1 to 20000000 cells, found 5000 x 4001",
    );
}

#[test]
fn a_row_may_be_longer_than_one_read() {
    SOLUTION.assert_answers(format!("1 100000\n{}\n", "1".repeat(100_000)), "100000\n");
}

#[test]
fn a_spaced_maze_may_be_longer_than_one_read() {
    let row = format!("{}1\n", "1 ".repeat(299));
    SOLUTION.assert_answers(format!("300 300\n{}", row.repeat(300)), "599\n");
}
