//! A case catches the mistake that it is named for, with the wrong answer that its page gives.

use crate::{
    assert_shown_whole, cases_with, compiled, read, report, Edit, ARRAY_QUEUE, DISTANCE_ARRAY,
    EDGES_KEPT, LATE_MARK, LATE_MARK_IN_MAZE, MARKS_KEPT, NO_MARK, SIZES, START_UNMARKED, STEPS,
};
use itertools::{iproduct, Itertools};
use testkit::OUR_PROBLEMS;

const STACK: Edit = ("pop_front", "pop_back");
const ONE_WAY: Edit = ("neighbours[b].push(a);", "");

/// The edits for the row of a page that names this case.
fn trap(case: &str) -> Vec<Edit<'static>> {
    let edits: &[Edit] = match case {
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
        "no-path-is-zero-not-minus-one" => {
            &[(".unwrap_or(0)", ".map_or(-1, |depth| depth as i32)")]
        }
        "marked-on-leaving" => &[LATE_MARK, DISTANCE_ARRAY].concat(),
        "edges-kept-between-cases" => &EDGES_KEPT,
        "marks-kept-between-cases" => &MARKS_KEPT,
        "cells-not-moves" => &[("(0, 0, 1)", "(0, 0, 0)")],
        "must-go-up" => &[(STEPS, "[(1, 0), (0, 1)]")],
        "rows-then-columns" => &[(SIZES, "fewest_cells(&maze, columns, rows)")],
        // With a spare slot, which hides the swap in a maze that is nearly square.
        "n-used-for-m" => &[("columns]; rows]", "rows + 1]; columns + 1]")],
        "tests-the-wrong-cell" => &[("maze[r][c]", "maze[row][c]")],
        "queue-too-small" => &[&ARRAY_QUEUE[..], &[START_UNMARKED]].concat(),
        "beyond-statement-no-way-out" => {
            &[(r#""-1""#, r#""{}", maze[rows - 1][columns - 1] as char"#)]
        }
        "two-moves-one-point" => &[
            ("next in [", "next in std::collections::BTreeSet::from(["),
            ("* 2]", "* 2])"),
        ],
        "ways-merge-at-two" => &[("ways[next] += ways[x]", "ways[next] = ways[x]")],
        "ways-of-a-tie-add-up" => &[("+= ways[x]", "+= 1")],
        "pass-k-and-step-back" => &[("2 * n.max(k)", "n.max(k)")],
        "walking-ties-with-doubling" => &[(
            "let last",
            "if n.abs_diff(k) <= 2 { return (n.abs_diff(k) as u32, 1) } let last",
        )],
        "standing-still-is-one-way" => &[("ways[n] = 1", "ways[n] = u32::from(n != k)")],
        "step-onto-zero" => &[("next < 0", "next <= 0")],
        "step-up-overruns-the-array" => &[
            ("2 * n.max(k)", "if n > k { n } else { 2 * k }"),
            (
                "next > last as isize",
                "(next > last as isize && !(next == x as isize + 1 && x < 2 * k))",
            ),
        ],
        "xl-step-onto-last-point" => &[
            ("2 * n.max(k)", "100_000"),
            (
                "x as isize + 1",
                "if x + 1 < last { x as isize + 1 } else { -1 }",
            ),
        ],
        "xl-step-back-from-last-point" => &[
            ("2 * n.max(k)", "100_000"),
            ("next > last as", "next != k as isize && next >= last as"),
        ],
        _ => panic!("no edit makes the mistake that {case} is named for"),
    };
    edits.to_vec()
}

/// The case, the right answer and the wrong answer of each row in the page's table.
fn rows(problem: &str) -> Vec<[String; 3]> {
    let page = read(&format!("crates/{problem}/README.md"));
    let rows = page.lines().filter(|line| line.ends_with(".in) |"));
    Vec::from_iter(rows.map(|row| {
        let (_, _, right, wrong, link) = row.split(" | ").collect_tuple().unwrap();
        [link[1..].split(']').next().unwrap(), right, wrong].map(String::from)
    }))
}

#[test]
fn each_trap_prints_the_wrong_answer_that_its_page_gives() {
    let mut checked = 0;
    for problem in OUR_PROBLEMS {
        for [case, right, wrong] in rows(problem) {
            let printed = compiled(problem, &trap(&case))(&case, "");
            let expected = match &*wrong {
                "nothing" => "``",
                "no walk" => "`-1`",
                "a crash" => "`out of bounds`",
                "K is never reached" => "`unreachable`",
                answer => answer,
            };
            assert_eq!(
                format!("`{}`", printed.lines().join(" / ")),
                expected,
                "{problem}/{case}"
            );
            assert_ne!(expected, right, "{problem}/{case}");
            checked += 1;
        }
    }
    assert!(checked >= 25);
}

#[test]
fn each_trap_of_a_graph_or_a_maze_first_shows_an_input_that_one_can_work_by_hand() {
    for problem in ["bfs-order", "node-distance", "monster-maze"] {
        let cases = rows(problem).into_iter().map(|[case, ..]| case);
        for case in cases.filter(|case| !case.starts_with("beyond-statement-")) {
            let out = report(problem, &trap(&case), "60");
            let failed = cases_with("WA", &out) + " " + &cases_with("RE", &out);
            assert!(failed.split(' ').contains(&&*case), "{out}");
            let (before, _) = out.split_once(".in\n").expect(&out);
            let first = before.rsplit(std::path::is_separator).next().unwrap();
            assert_shown_whole(problem, first, &out);
            let input = read(&format!("testcases/{problem}/{first}.in"));
            assert!(input.len() < 100, "{out}");
        }
    }
}

#[test]
fn minus_one_for_no_path_first_fails_the_case_of_that_name() {
    let case = "no-path-is-zero-not-minus-one";
    let out = report("node-distance", &trap(case), "60");
    assert!(cases_with("WA", &out).starts_with(case), "{out}");
}

#[test]
fn a_step_up_past_n_fails_only_the_case_with_n_between_k_and_its_double() {
    let case = "step-up-overruns-the-array";
    let out = report("boj-12851", &trap(case), "60");
    assert_eq!(
        cases_with("RE", &out) + &cases_with("WA", &out),
        case,
        "{out}"
    );
}

/// The ways of writing one search that must make no difference to a verdict.
struct Styles<'a> {
    problem: &'a str,
    /// It makes the program take the order of the neighbours from its argument.
    any_order: Edit<'a>,
    orders: Vec<String>,
    goal_on_push: Edit<'a>,
}

impl Styles<'_> {
    /// Checks that each case fails the edited program in all styles (`true`), or in none.
    fn assert_caught(&self, edits: &[Edit], cases: &[(&str, bool)]) {
        for goal in [&[][..], &[self.goal_on_push]] {
            let run = compiled(self.problem, &[&[self.any_order], goal, edits].concat());
            for (order, &(case, is_caught)) in iproduct!(&self.orders, cases) {
                let answer = read(&format!("testcases/{}/{case}.out", self.problem));
                let is_wrong = run(case, order) != answer;
                assert_eq!(is_wrong, is_caught, "{case}, {order}: {goal:?} {edits:?}");
            }
        }
    }
}

#[test]
fn two_small_graphs_tell_a_stack_from_a_late_mark() {
    let in_order = r#"&{
        let mut list = neighbours[node].clone();
        let order = std::env::args().nth(1).unwrap();
        if order.contains("sorted") { list.sort() }
        if order.contains("reversed") { list.reverse() }
        list
    }"#;
    let styles = Styles {
        problem: "node-distance",
        any_order: ("&neighbours[node]", in_order),
        orders: ["given", "reversed", "sorted", "sorted, reversed"]
            .map(String::from)
            .into(),
        goal_on_push: (
            "if !visited[next] {",
            "if !visited[next] { if next == goal { return Some(depth + 1) }",
        ),
    };
    let skip = (
        "visited[node] =",
        "if visited[node] { continue } visited[node] =",
    );
    let marks = [&[][..], &LATE_MARK, &[&LATE_MARK[..], &[skip]].concat()];
    for (stack, mark, array) in iproduct!([&[][..], &[STACK]], marks, [&[][..], &DISTANCE_ARRAY]) {
        let [has_stack, marks_late, has_array] = [stack, mark, array].map(|one| !one.is_empty());
        let cases = [
            ("depth-first-detour", has_stack),
            ("marked-on-leaving", marks_late && (has_array || has_stack)),
        ];
        styles.assert_caught(&[stack, mark, array].concat(), &cases);
    }
}

#[test]
fn a_small_maze_catches_every_stack_and_no_queue() {
    let in_order = format!(
        "std::env::args().nth(1).unwrap().bytes().map(|digit| {STEPS}[usize::from(digit - b'0')])"
    );
    let styles = Styles {
        problem: "monster-maze",
        any_order: (STEPS, &in_order),
        orders: Vec::from_iter("0123".chars().permutations(4).map(String::from_iter)),
        goal_on_push: (
            "!visited[r][c] {",
            "!visited[r][c] { if (r, c) == (rows - 1, columns - 1) { return Some(cells + 1) }",
        ),
    };
    let skip = (
        "visited[row][column] =",
        "if visited[row][column] { continue } visited[row][column] =",
    );
    let late_mark = [&LATE_MARK_IN_MAZE[..], &[skip]].concat();
    for (stack, mark) in iproduct!([&[][..], &[STACK]], [&[][..], &late_mark]) {
        let case = ("depth-first-in-any-order", !stack.is_empty());
        styles.assert_caught(&[stack, mark].concat(), &[case]);
    }
}
