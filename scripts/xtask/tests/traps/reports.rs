//! What the test script shows to someone who has made a usual mistake.

use crate::{edited, read, Edit, STEPS};
use itertools::Itertools;
use testkit::Tool;

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// What the test script prints for the edited plain version, which must fail.
fn report(problem: &str, edits: &[Edit], seconds: &str) -> String {
    let call = ["test", problem, "--cmd", "mine.rs", "--time-limit", seconds];
    edited(problem, edits).run(XTASK, &call).expect(1, &[]).out
}

/// The names of the cases that got this verdict.
fn cases_with(verdict: &str, report: &str) -> String {
    let lines = report.lines();
    let lines = lines.filter(|line| line.starts_with(&format!("  {verdict} ")));
    lines
        .filter_map(|line| Some(line.split_once('/')?.1))
        .join(" ")
}

#[test]
fn an_endless_loop_is_a_tle_on_the_sample() {
    let out = report(
        "monster-maze",
        &[("pop_front()", "front().copied()")],
        "0.1",
    );
    assert!(cases_with("TLE", &out).starts_with("sample "), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_or_late_mark_runs_out_of_memory_on_a_few_cases() {
    use crate::{LATE_MARK, LATE_MARK_IN_MAZE};

    let large = "200x200-longest-walk 200x200-open-floods-the-queue 200x200-with-detours largest-of-baekjoon-2178";
    for (problem, edits, cases) in [
        ("monster-maze", &[("visited[r][c] = true;", "")][..], large),
        (
            "monster-maze",
            &LATE_MARK_IN_MAZE,
            large.split_once(' ').unwrap().1,
        ),
        ("node-distance", &LATE_MARK, "too-many-paths-to-list"),
    ] {
        let out = report(problem, edits, "60");
        assert_eq!(cases_with("MLE", &out), cases, "{out}");
        assert!(
            out.ends_with(&format!(" {} failed\n", cases.split(' ').count())),
            "{out}"
        );
    }
}

#[test]
fn a_program_that_reads_its_own_file_passes_only_the_sample() {
    let own_file = (
        "io::stdin()",
        r#"std::fs::File::open("sample_input.txt").unwrap()"#,
    );
    let scratch = edited("node-distance", &[own_file]);
    scratch.write(
        "sample_input.txt",
        read("testcases/node-distance/sample.in"),
    );
    let seen = scratch.run(XTASK, &["test", "node-distance", "--cmd", "mine.rs"]);
    let out = seen.expect(1, &["  WA ", r##""#2 2""##]).out;
    assert_eq!(cases_with("AC", &out), "sample", "{out}");
}

#[test]
fn a_step_below_zero_shows_as_the_largest_index() {
    let out = report("monster-maze", &[("r < 0 || ", "")], "60");
    assert!(out.contains("index is 18446744073709551615"), "{out}");
}

#[test]
fn arrays_sized_for_2178_fail_only_the_larger_mazes() {
    let out = report("monster-maze", &[("columns]; rows]", "100]; 100]")], "60");
    let large = "200x200-longest-walk 200x200-open-floods-the-queue 200x200-with-detours";
    assert_eq!(cases_with("RE", &out), large, "{out}");
    assert!(out.ends_with(" 3 failed\n"), "{out}");
}

#[test]
fn stepping_only_right_and_down_shows_a_maze_that_one_can_read() {
    let out = report("monster-maze", &[(STEPS, "[(1, 0), (0, 1)]")], "60");
    let maze = read("testcases/monster-maze/must-go-left.in");
    let quoted = maze.lines().map(|row| format!("       | {row}")).join("\n");
    assert!(
        out.contains(&format!("must-go-left.in\n{quoted}\n")),
        "{out}"
    );
    assert_eq!(out.matches("input: ").count(), 4, "{out}");
}
