//! The pages' traps, made as a learner makes them: by a small edit of the plain version.

mod answers;
mod causes;
#[cfg(unix)]
mod other_languages;
mod reports;
mod slips;

use itertools::Itertools;
use std::fs::{self, File};
use std::process::Command;
use testkit::{root, Scratch, Seen, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// A text of the plain version, and what takes its place.
type Edit<'a> = (&'a str, &'a str);

const NO_MARK: Edit = ("visited[next] = true;", "");
const LATE_MARK: [Edit; 3] = [
    ("visited[start] = true;", ""),
    NO_MARK,
    ("if node ==", "visited[node] = true; if node =="),
];
const START_UNMARKED: Edit = ("visited[0][0] = true;", "");
const LATE_MARK_IN_MAZE: [Edit; 3] = [
    START_UNMARKED,
    ("visited[r][c] = true;", ""),
    (
        "if (row, column)",
        "visited[row][column] = true; if (row, column)",
    ),
];
const ARRAY_QUEUE: [Edit; 4] = [
    (
        "VecDeque<(usize, usize, usize)> = VecDeque::new();",
        "Vec<_> = vec![(0, 0, 0); rows * columns]; let (mut head, mut tail) = (0, 1);",
    ),
    ("queue.push_back((0, 0, 1));", "queue[0] = (0, 0, 1);"),
    (
        "Some((row, column, cells)) = queue.pop_front() {",
        "Some(&(row, column, cells)) = queue[head..tail].first() { head += 1;",
    ),
    (
        "queue.push_back((r, c, cells + 1));",
        "queue[tail] = (r, c, cells + 1); tail += 1;",
    ),
];
const EDGES_KEPT: [Edit; 2] = [
    ("let mut neighbours", "let _"),
    (
        "let cases",
        "let mut neighbours = vec![vec![]; 51]; let cases",
    ),
];
const MARKS_KEPT: [Edit; 4] = [
    ("let mut visited", "let _"),
    ("let cases", "let mut visited = [false; 51]; let cases"),
    ("distance(&", "distance(&mut visited, &"),
    ("fn distance(", "fn distance(visited: &mut [bool], "),
];
const DISTANCE_ARRAY: [Edit; 3] = [
    (
        "while let Some((node, depth))",
        "let mut dist = [0; 51]; while let Some((node, _))",
    ),
    ("if node ==", "let depth = dist[node]; if node =="),
    (
        "queue.push_back((next,",
        "dist[next] = depth + 1; queue.push_back((next,",
    ),
];
const SIZES: &str = "fewest_cells(&maze, rows, columns)";
const STEPS: &str = "[(-1, 0), (1, 0), (0, -1), (0, 1)]";

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// Each edit must fit exactly one place.
fn with_edits(source: &str, edits: &[Edit]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{old:?} in:\n{source}");
        source.replace(old, new)
    })
}

/// A folder with the edited plain version as `mine.rs`.
fn edited(problem: &str, edits: &[Edit]) -> Scratch {
    let source = read(&format!("crates/{problem}/examples/{problem}-plain.rs"));
    let scratch = Scratch::new();
    scratch.write("mine.rs", with_edits(&source, edits));
    scratch
}

/// Compiles the edited plain version. The result says what it prints for a case and an argument.
fn compiled<'a>(problem: &'a str, edits: &[Edit]) -> impl Fn(&str, &str) -> String + 'a {
    let scratch = edited(problem, edits);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "mine.rs", "-o", "mine.exe"]);
    Seen::of(rustc.current_dir(scratch.path(""))).expect(0, &[]);
    move |case, argument| {
        let input = File::open(root().join(format!("testcases/{problem}/{case}.in"))).unwrap();
        let mut program = Command::new(scratch.path("mine.exe"));
        let seen = Seen::of(program.arg(argument).stdin(input));
        let mut panics = ["out of bounds", "unreachable"].into_iter();
        match panics.find(|panic| seen.err.contains(panic)) {
            Some(panic) => panic.into(),
            None => seen.expect(0, &[]).out,
        }
    }
}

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

#[track_caller]
fn assert_shown_whole(problem: &str, case: &str, report: &str) {
    let input = read(&format!("testcases/{problem}/{case}.in"));
    let quoted = input
        .lines()
        .map(|line| format!("       | {line}"))
        .join("\n");
    assert!(
        report.contains(&format!("{case}.in\n{quoted}\n")),
        "{report}"
    );
}
