//! The pages' traps, made as a learner makes them: by a small edit of the plain version.

use itertools::{iproduct, Itertools};
use std::fs::{self, File};
use std::process::Command;
use testkit::{root, Scratch, Seen, Tool, OUR_PROBLEMS};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// A text of the plain version, and what takes its place.
type Edit<'a> = (&'a str, &'a str);

const STACK: Edit = ("pop_front", "pop_back");
const ONE_WAY: Edit = ("neighbours[b].push(a);", "");
const NO_MARK: Edit = ("visited[next] = true;", "");
const STEPS: &str = "[(-1, 0), (1, 0), (0, -1), (0, 1)]";
const SIZES: &str = "fewest_cells(&maze, rows, columns)";

/// The edits for the row of a page that names this case.
fn trap(case: &str) -> &'static [Edit<'static>] {
    match case {
        "layers-not-depth-first" | "depth-first-detour" => &[STACK],
        "edges-go-both-ways" => &[ONE_WAY],
        "neighbours-not-sorted" => &[(
            "push(a);",
            "push(a); neighbours[a].sort(); neighbours[b].sort();",
        )],
        "queued-only-once" => &[
            NO_MARK,
            (
                "order.push(node);",
                "order.push(node); visited[node] = true;",
            ),
        ],
        "start-has-no-edges" => &[(
            "order.push(node);",
            "if !neighbours[node].is_empty() { order.push(node) }",
        )],
        "unreachable-is-zero" => &[(".unwrap_or(0)", ".map_or(-1, |depth| depth as i32)")],
        "edges-kept-between-cases" => &[
            ("let mut neighbours", "let _"),
            (
                "let cases",
                "let mut neighbours = vec![vec![]; 51]; let cases",
            ),
        ],
        "marks-kept-between-cases" => &[
            ("let mut visited", "let _"),
            ("let cases", "let mut visited = [false; 51]; let cases"),
            ("distance(&", "distance(&mut visited, &"),
            ("fn distance(", "fn distance(visited: &mut [bool], "),
        ],
        "cells-not-moves" => &[("(0, 0, 1)", "(0, 0, 0)")],
        "must-go-up" => &[(STEPS, "[(1, 0), (0, 1)]")],
        "rows-then-columns" => &[(SIZES, "fewest_cells(&maze, columns, rows)")],
        "beyond-statement-no-way-out" => {
            &[(r#""-1""#, r#""{}", maze[rows - 1][columns - 1] as char"#)]
        }
        "two-moves-one-point" => &[
            ("next in [", "next in std::collections::BTreeSet::from(["),
            ("* 2]", "* 2])"),
        ],
        "ways-merge-at-two" => &[("ways[next] += ways[x]", "ways[next] = ways[x]")],
        "pass-k-and-step-back" => &[("2 * n.max(k)", "n.max(k)")],
        "walking-ties-with-doubling" => &[(
            "let last",
            "if n.abs_diff(k) <= 2 { return (n.abs_diff(k) as u32, 1) } let last",
        )],
        "standing-still-is-one-way" => &[("ways[n] = 1", "ways[n] = u32::from(n != k)")],
        _ => panic!("no edit makes the mistake that {case} is named for"),
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// A folder with the edited plain version as `mine.rs`.
fn edited(problem: &str, edits: &[Edit]) -> Scratch {
    let mut source = read(&format!("crates/{problem}/examples/{problem}-plain.rs"));
    for (old, new) in edits {
        assert_eq!(source.matches(old).count(), 1, "{old:?} in {problem}");
        source = source.replace(old, new);
    }
    let scratch = Scratch::new();
    scratch.write("mine.rs", source);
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
        Seen::of(program.arg(argument).stdin(input))
            .expect(0, &[])
            .out
    }
}

#[test]
fn each_trap_prints_the_wrong_answer_that_its_page_gives() {
    let mut checked = 0;
    for problem in OUR_PROBLEMS {
        let page = read(&format!("crates/{problem}/README.md"));
        for row in page.lines().filter(|line| line.ends_with(".in) |")) {
            let (_, _, right, wrong, link) = row.split(" | ").collect_tuple().unwrap();
            let case = link[1..].split(']').next().unwrap();
            let printed = compiled(problem, trap(case))(case, "");
            let expected = match wrong {
                "nothing" => "``",
                "no walk" => "`-1`",
                answer => answer,
            };
            assert_eq!(
                format!("`{}`", printed.lines().join(" / ")),
                expected,
                "{row}"
            );
            assert_ne!(expected, right, "{row}");
            checked += 1;
        }
    }
    assert!(checked >= 20);
}

/// The ways in which people write one search.
struct Styles<'a> {
    /// It makes the program take the order of the neighbours from its argument.
    any_order: Edit<'a>,
    orders: Vec<String>,
    mark_on_pop: [Edit<'a>; 3],
    goal_on_push: Edit<'a>,
}

impl Styles<'_> {
    /// How many of the styles the case catches, and how many there are.
    fn caught(&self, problem: &str, case: &str, more: &[Edit]) -> (usize, usize) {
        let answer = read(&format!("testcases/{problem}/{case}.out"));
        let marks = [&[][..], &self.mark_on_pop];
        let goals = [&[][..], &[self.goal_on_push]];
        let mut printed = Vec::new();
        for (mark, goal) in iproduct!(marks, goals) {
            let run = compiled(problem, &[&[self.any_order], mark, goal, more].concat());
            printed.extend(self.orders.iter().map(|order| run(case, order)));
        }
        (
            printed.iter().filter(|one| **one != answer).count(),
            printed.len(),
        )
    }
}

#[test]
fn a_small_graph_catches_every_stack_and_no_queue() {
    let in_order = r#"&{
        let mut list = neighbours[node].clone();
        let order = std::env::args().nth(1).unwrap();
        if order.contains("sorted") { list.sort() }
        if order.contains("reversed") { list.reverse() }
        list
    }"#;
    let styles = Styles {
        any_order: ("&neighbours[node]", in_order),
        orders: ["given", "reversed", "sorted", "sorted, reversed"]
            .map(String::from)
            .into(),
        mark_on_pop: [
            ("visited[start] = true;", ""),
            NO_MARK,
            (
                "if node ==",
                "if visited[node] { continue } visited[node] = true; if node ==",
            ),
        ],
        goal_on_push: (
            "if !visited[next] {",
            "if !visited[next] { if next == goal { return Some(depth + 1) }",
        ),
    };
    let caught = |more| styles.caught("node-distance", "depth-first-detour", more);
    assert_eq!((caught(&[STACK]), caught(&[])), ((16, 16), (0, 16)));

    let edits = [&styles.mark_on_pop[..], &[STACK]].concat();
    assert_eq!(
        compiled("node-distance", &edits)("depth-first-marking-on-pop", ""),
        "#1 3\n"
    );
}

#[test]
fn a_small_maze_catches_every_stack_and_no_queue() {
    let in_order = format!(
        "std::env::args().nth(1).unwrap().bytes().map(|digit| {STEPS}[usize::from(digit - b'0')])"
    );
    let styles = Styles {
        any_order: (STEPS, &in_order),
        orders: Vec::from_iter("0123".chars().permutations(4).map(String::from_iter)),
        mark_on_pop: [
            ("visited[0][0] = true;", ""),
            ("visited[r][c] = true;", ""),
            ("if (row, column)", "if visited[row][column] { continue } visited[row][column] = true; if (row, column)"),
        ],
        goal_on_push: ("!visited[r][c] {", "!visited[r][c] { if (r, c) == (rows - 1, columns - 1) { return Some(cells + 1) }"),
    };
    let caught = |more| styles.caught("monster-maze", "depth-first-in-any-order", more);
    assert_eq!((caught(&[STACK]), caught(&[])), ((96, 96), (0, 96)));
}

#[cfg(target_os = "linux")]
#[test]
fn each_cause_in_the_manuals_table_shows_as_it_says() {
    let judge = |edit, seconds, verdict: &str| {
        let call = ["test", "maze", "--cmd", "mine.rs", "--time-limit", seconds];
        let seen = edited("monster-maze", &[edit]).run(XTASK, &call);
        let out = seen.expect(1, &[]).out;
        let lines = out
            .lines()
            .filter(|line| line.starts_with(&format!("  {verdict} ")));
        let cases = lines
            .filter_map(|line| Some(line.split_once('/')?.1))
            .join(" ");
        (cases, out)
    };
    let (cases, _) = judge(("pop_front()", "front().copied()"), "0.1", "TLE");
    assert!(cases.starts_with("sample "), "{cases}");

    let large = "200x200-longest-walk 200x200-open-floods-the-queue 200x200-with-detours";
    let (cases, _) = judge(("visited[r][c] = true;", ""), "60", "MLE");
    assert_eq!(cases, format!("{large} largest-of-baekjoon-2178"));

    let (_, out) = judge(("r < 0 || ", ""), "60", "RE");
    assert!(out.contains("index is 18446744073709551615"), "{out}");

    let (cases, out) = judge(("columns]; rows]", "100]; 100]"), "60", "RE");
    assert!(cases == large && out.ends_with(" 3 failed\n"), "{out}");
}
