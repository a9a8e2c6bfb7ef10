//! What the test script shows to someone who has made a usual mistake.

use crate::{
    assert_shown_whole, cases_with, read, report, DISTANCE_ARRAY, EDGES_KEPT, MARKS_KEPT, STEPS,
    XTASK,
};
use testkit::{our_case_files, Scratch};

#[test]
fn a_count_in_one_byte_fails_a_maze_of_the_judges_size() {
    for byte in ["u8", "i8"] {
        let queue = format!("VecDeque<(usize, usize, {byte})>");
        let edits = [
            ("VecDeque<(usize, usize, usize)>", &*queue),
            ("Some(cells);", "Some(cells as usize);"),
        ];
        let out = report("monster-maze", &edits, "60");
        let case = "walk-overflows-u8-or-char";
        assert!(cases_with("WA", &out).starts_with(case), "{out}");
        assert!(out.contains(r#"expected "337""#), "{out}");
        assert!(out.contains(r#"got      "81""#), "{out}");
        assert_shown_whole("monster-maze", case, &out);
    }
}

#[test]
fn stepping_only_right_and_down_shows_a_maze_that_one_can_read() {
    let out = report("monster-maze", &[(STEPS, "[(1, 0), (0, 1)]")], "60");
    assert!(
        cases_with("WA", &out).contains("must-go-left must-go-up"),
        "{out}"
    );
    for case in [
        "column-minus-one-wraps",
        "m-used-for-n",
        "monster-above-not-seen",
    ] {
        assert_shown_whole("monster-maze", case, &out);
    }
    assert_eq!(out.matches("input: ").count(), 3, "{out}");
}

#[test]
fn a_case_is_named_to_run_last_if_and_only_if_it_is_too_large_to_show() {
    // Each input of 12851 can be shown, so there the name goes by the size of the numbers.
    let files = our_case_files().filter(|file| !file.contains("/boj-12851/"));
    for file in files.filter(|file| file.ends_with(".in")) {
        let scratch = Scratch::new();
        scratch.write("a.in", read(&file));
        scratch.write("a.out", "1");
        let call = ["test", "maze", "--cases", ".", "--cmd", "echo 0"];
        let out = scratch.run(XTASK, &call).expect(1, &[]).out;
        assert_eq!(
            out.contains("a.in\n       | "),
            !file.contains("/xl-"),
            "{file}"
        );
    }
}

#[test]
fn the_large_cases_of_12851_run_last_and_the_pages_example_just_before() {
    let out = report("boj-12851", &[("ways[n] = 1", "ways[n] = 0")], "60");
    let cases = cases_with("WA", &out);
    let (small, large) = cases.split_once(" ways-of-a-tie-add-up ").expect(&out);
    let is_small = |case: &str| {
        let input = read(&format!("testcases/boj-12851/{case}.in"));
        testkit::numbers(&input).iter().all(|&point| point <= 30)
    };
    assert!(small.split(' ').all(is_small), "{out}");
    assert!(!large.split(' ').any(is_small), "{out}");
    assert!(out.ends_with("\n0 passed, 23 failed\n"), "{out}");
}

#[test]
fn adding_one_for_a_tie_first_fails_the_pages_example() {
    // As in a program that has one line for a first arrival, and another for a tie.
    let only_on_a_tie = ("+= ways[x]", "+= if ways[next] == 0 { ways[x] } else { 1 }");
    let out = report("boj-12851", &[only_on_a_tie], "60");
    let cases = cases_with("WA", &out);
    assert!(cases.starts_with("ways-of-a-tie-add-up xl-"), "{out}");
    assert_shown_whole("boj-12851", "ways-of-a-tie-add-up", &out);
}

#[test]
fn a_small_infinity_fails_the_two_long_walks() {
    let best_so_far = ("return (seconds,", "return (seconds.min(9999),");
    let out = report("boj-12851", &[best_so_far], "60");
    let long = "xl-long-walk-then-double xl-only-walking-back";
    assert_eq!(cases_with("WA", &out), long, "{out}");
    assert!(out.contains(r#"expected "100000""#), "{out}");
}

#[test]
fn a_reset_that_misses_the_last_node_shows_a_small_case() {
    for (kept, reset, printed) in [
        (&MARKS_KEPT[..], "visited[..nodes].fill(false);", "#2 0"),
        (&EDGES_KEPT, "neighbours[..nodes].fill(vec![]);", "#2 3"),
    ] {
        let reset = ("for _ in", &*format!("{reset} for _ in"));
        let out = report("node-distance", &[kept, &[reset]].concat(), "60");
        let case = "last-node-kept-between-cases";
        assert!(cases_with("WA", &out).starts_with(case), "{out}");
        assert!(out.contains(printed), "{out}");
        assert_shown_whole("node-distance", case, &out);
    }
}

#[test]
fn a_map_without_an_entry_for_the_start_shows_a_small_case() {
    let map = "type Lists = std::collections::HashMap<usize, Vec<usize>>; fn main()";
    let edits = [
        ("fn main()", map),
        (
            "Vec<Vec<usize>> = vec![Vec::new(); nodes + 1]",
            "Lists = Lists::new()",
        ),
        ("neighbours[a]", "neighbours.entry(a).or_default()"),
        ("neighbours[b]", "neighbours.entry(b).or_default()"),
        ("&[Vec<usize>]", "&Lists"),
        ("neighbours.len()", "51"),
        ("neighbours[node]", "neighbours[&node]"),
    ];
    let out = report("node-distance", &edits, "60");
    let cases = "start-has-no-edges xl-mixed-sizes-stale-state";
    assert_eq!(cases_with("RE", &out), cases, "{out}");
    assert_shown_whole("node-distance", "start-has-no-edges", &out);
}

#[test]
fn one_queue_for_all_cases_shows_a_small_case() {
    let edits = [
        ("let mut queue", "let _"),
        ("let cases", "let mut queue = VecDeque::new(); let cases"),
        ("distance(&", "distance(&mut queue, &"),
        (
            "fn distance(",
            "fn distance(queue: &mut VecDeque<(usize, usize)>, ",
        ),
        ("neighbours.len()", "51"),
        ("nodes + 1]", "nodes.max(50) + 1]"),
    ];
    let out = report(
        "node-distance",
        &[&edits[..], &DISTANCE_ARRAY].concat(),
        "60",
    );
    let case = "queue-kept-between-cases";
    let cases = format!("{case} xl-mixed-sizes-stale-state");
    assert_eq!(cases_with("WA", &out), cases, "{out}");
    assert!(out.contains("got      \"#2 1\""), "{out}");
    assert_shown_whole("node-distance", case, &out);
}
