//! What `trace` shows of a program that ends badly.

use crate::{squeezed, XTASK};
use itertools::Itertools;
use testkit::{Scratch, Seen};

/// It walks along a row of five cells, and ends in the way that its input names at the fourth.
const MAIN: &str = r#"use std::process::{abort, exit, ExitCode};

fn search(way: &str) -> Option<()> {
    let (grid, map) = (common::Grid::new(1, 5, |_, _| true), vec![0; 4]);
    let mut bfs = common::Bfs::on_grid(&grid, grid.cell(1, 1));
    while let Some((cell, depth)) = bfs.pop() {
        for next in grid.neighbours(cell) { bfs.push(next); }
        match way {
            "panic" => println!("{}", map[grid.position(cell).1]),
            _ if depth < 3 => {}
            "signal" => { eprintln!("error: only a remark"); abort() }
            "exit" => exit(7),
            "return" => return None,
            "limit" => loop { print!("{}", "x".repeat(1 << 20)) },
            _ => break,
        }
    }
    Some(())
}

fn main() -> ExitCode {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for way in input.split_whitespace() {
        if way == "thread" {
            let _ = std::thread::spawn(|| search("panic")).join();
        } else if search(way).is_none() {
            return ExitCode::from(9);
        }
    }
    ExitCode::SUCCESS
}"#;

#[test]
fn the_steps_come_before_the_cause_and_only_a_finished_search_has_a_goal() {
    let scratch = Scratch::workspace();
    scratch.problem("walk", MAIN);
    let trace = |input: &str| -> (Seen, String) {
        scratch.write("input", input);
        let seen = scratch.run(XTASK, &["trace", "walk", "input", "--svg", "out.svg"]);
        (seen, scratch.read("out.svg"))
    };
    let steps = [
        "step node depth pushed tied skipped queue",
        "1 (1,1) 0 (1,2) - - (1,2)",
        "2 (1,2) 1 (1,3) - (1,1) (1,3)",
        "3 (1,3) 2 (1,4) - (1,2) (1,4)",
        "4 (1,4) 3 (1,5) - (1,3) (1,5)",
        "The program failed some time after it popped (1,4): 4 steps, 5 nodes queued.",
        "",
    ];
    let signal = if cfg!(unix) { "SIGABRT" } else { "exit code" };
    for (way, cause) in [
        ("panic", "the len is 4 but the index is 4"),
        ("signal", signal),
        ("exit", "exit code 7"),
        ("return", "exit code 9"),
        ("limit", "printed too much"),
    ] {
        let (seen, picture) = trace(way);
        let seen = seen.expect(1, &[]);
        let rows = Vec::from_iter(seen.out.lines().map(squeezed));
        assert_eq!(rows, steps, "{way}");
        assert!(seen.err.contains(cause), "{}", seen.err);
        assert!(!seen.err.contains("time-limit-seconds"), "{}", seen.err);
        for claim in ["Answer", "Stopped at", "shortest"] {
            assert!(!picture.contains(claim), "{way}: {claim}");
        }
    }
    for (ways, code) in [("goal panic", 1), ("thread goal", 0)] {
        let (seen, picture) = trace(ways);
        let out = seen.expect(code, &["Search 2 of 2"]).out;
        for once in ["Stopped at (1,4)", "The program failed some"] {
            assert_eq!(out.matches(once).count(), 1, "{out}");
        }
        assert_eq!(out.find("Stopped") < out.find("failed"), code == 1, "{out}");
        assert_eq!(picture.matches("a shortest walk").count(), 1);
    }
}

#[test]
fn bad_input_in_a_later_case_follows_the_earlier_searches() {
    let scratch = Scratch::new();
    scratch.write("input", "2\n2 1\n1 2\n1 2\n2 1\n1 3\n");
    let seen = scratch.run(XTASK, &["trace", "node-distance", "input"]);
    let seen = seen.expect(1, &["2 steps, 2 nodes queued"]);
    let error = "error: line 6: expected a node from 1 to 2, found \"3\"\n";
    assert_eq!(seen.err, error);
    assert!(!seen.out.contains("Answer"), "{}", seen.out);
}

#[test]
fn a_late_search_that_fails_is_shown_with_its_steps_and_drawn() {
    let scratch = Scratch::workspace();
    let solution = testkit::our_copy().join("crates/node-distance/src/main.rs");
    let solution = std::fs::read_to_string(solution).unwrap();
    let path = |nodes: usize| {
        let edges = (1..nodes).map(|node| format!("{node} {}", node + 1));
        format!("{nodes} {}\n{}\n1 {nodes}\n", nodes - 1, edges.format("\n"))
    };
    for crash in ["panic!()", "std::process::abort()"] {
        let check = format!("if node == 23 {{ {crash} }} if node == goal");
        scratch.problem("paths", &solution.replace("if node == goal", &check));
        for cases in [8, 60] {
            let trace = |last: usize| {
                let input = format!("{cases}\n{}{}", path(21).repeat(cases - 1), path(last));
                scratch.write("input", input);
                scratch.run(XTASK, &["trace", "paths", "input", "--svg", "out.svg"])
            };
            let usual = trace(21).expect(0, &[]).out;
            let usual = usual.split("Answer:").next().unwrap().lines().count();
            let out = trace(25).expect(1, &[]).out;
            assert!(out.lines().count() <= usual + 5, "{out}");

            let heading = format!("Search {cases} of {cases}\n");
            let rows = out.split_once(&heading).expect(&out).1.lines();
            let rows = Vec::from_iter(rows.map(squeezed));
            assert_eq!(rows[22..24], ["22 22 21 23 - 21 23", "23 23 22 - - - -"]);
            assert!(rows[24].contains("failed some time after it popped 23"));
            assert_eq!(out.matches("Stopped at").count(), cases.min(50) - 1);
            assert_eq!(out.contains("Left out: 10 of 60 searches."), cases == 60);

            let picture = scratch.read("out.svg");
            let place = picture.find(&heading).unwrap();
            assert!(picture.find("Search 1 of").unwrap() < place);
            assert_eq!(picture.contains("Left out: 51 of 60"), cases == 60);
        }
    }
}

/// Its input is a script: `n` makes a search, a number takes a step in that one, `!` panics.
/// `flood` uses up the run's events in the newest search, and `drop` ends that search.
const SCRIPTED: &str = r#"use std::io::Write;

fn main() {
    let mut searches = Vec::new();
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace() {
        match word {
            "n" => searches.push(common::Bfs::new(999, 0)),
            "!" => panic!(),
            "flood" => (0..500_000).for_each(|_| { searches.last_mut().unwrap().push(0); }),
            "drop" => drop(searches.pop()),
            "exit" => std::process::exit(0),
            "abort" => std::process::abort(),
            "half-a-line" => {
                let path = std::env::var("BFS_TRACE_FILE").unwrap();
                let mut log = std::fs::File::options().append(true).open(path).unwrap();
                log.write_all(b"0 pus").unwrap();
            }
            number => {
                let bfs = &mut searches[number.parse::<usize>().unwrap() - 1];
                let (node, _) = bfs.pop().unwrap();
                bfs.push(node + 1);
            }
        }
    }
}"#;

fn scripted() -> impl Fn(&str) -> Seen {
    let scratch = Scratch::workspace();
    scratch.problem("scripted", SCRIPTED);
    move |script| {
        scratch.write("input", script);
        scratch.run(XTASK, &["trace", "scripted", "input"])
    }
}

#[test]
fn a_search_that_is_merely_in_scope_has_not_failed_but_one_around_the_failure_has() {
    let trace = scripted();
    for (script, endings) in [
        ("n 1 1 n 2", "Stopped failed"),
        ("n n 1 1 2", "Stopped failed"),
        ("n n 2 2 1", "failed Stopped"),
        // The first search makes another in each of its steps.
        ("n 1 n 2 1", "failed Stopped"),
        ("n 1 n 2 1 n 3", "failed Stopped failed"),
    ] {
        for crash in ["!", "abort"] {
            let out = trace(&format!("{script} {crash}")).expect(1, &[]).out;
            let words = out.split_whitespace();
            let mut said = words.filter(|word| ["Stopped", "failed"].contains(word));
            assert_eq!(said.join(" "), endings, "{script} {crash}\n{out}");
        }
        let out = trace(script).expect(0, &[]).out;
        assert!(!out.contains("failed"), "{script}\n{out}");
    }
}

#[test]
fn of_many_searches_that_take_turns_the_last_to_move_is_shown() {
    let round = (1..=60).join(" ");
    let script = format!("{} {round} {round} 55 !", "n ".repeat(60));
    let out = scripted()(&script)
        .expect(1, &["Search 55 of 60\nstep"])
        .out;
    assert!(!out.contains("Search 60 of"), "{out}");
}

#[test]
fn a_half_written_last_event_is_dropped() {
    let seen = scripted()("n 1 1 half-a-line abort");
    let seen = seen.expect(1, &["after it popped 1: 2 steps, 3 nodes queued."]);
    assert!(seen.err.starts_with("error: scripted ended with"));
}

#[test]
fn a_search_that_is_cut_says_so_and_may_have_gone_on_unseen() {
    let trace = scripted();
    let cut = "The run is too long to record, so this search is cut after 1 step.\n";
    for (end, code, summary) in [
        ("", 0, "Stopped at 1, depth 1: 2 steps, 3 nodes queued."),
        ("exit", 0, "The program ended some time after the cut"),
        ("abort", 1, "The program failed some time after the cut"),
        (
            "n 2 1 !",
            1,
            "The program failed some time after it popped 2",
        ),
    ] {
        trace(&format!("n 1 1 flood {end}")).expect(code, &[&format!("{cut}{summary}")]);
    }
}

#[test]
fn a_search_that_panicked_is_shown_before_a_later_one_that_had_ended() {
    let script = format!("{} 55 n 56 drop 55 n 56 drop !", "n ".repeat(55));
    scripted()(&script).expect(1, &["Search 55 of 57\nstep"]);
}

#[test]
fn a_failure_past_the_recorded_searches_is_said_to_be_there() {
    let trace = scripted();
    let late = "The failure came after search 1000, the last that a trace records.";
    for (searches, end, code, is_late) in [
        (1001, "!", 1, true),
        (1001, "abort", 1, true),
        (1001, "", 0, false),
        (1000, "!", 1, false),
    ] {
        let script = format!("{} {searches} {end}", "n ".repeat(searches));
        let out = trace(&script).expect(code, &[]).out;
        assert_eq!(out.contains(late), is_late, "{searches} {end}\n{out}");
    }
}

/// Baekjoon 7562, with a crash on a board of 8×8.
const KNIGHT: &str = r#"fn main() {
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace() {
        let side: i32 = word.parse().unwrap();
        let mut bfs = common::Bfs::new((side * side) as usize, 0);
        while let Some((node, depth)) = bfs.pop() {
            if (side, depth) == (8, 2) { std::process::abort() }
            for (down, right) in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)] {
                let (row, column) = (node as i32 / side + down, node as i32 % side + right);
                if row.min(column) >= 0 && row.max(column) < side {
                    bfs.push((row * side + column) as usize);
                }
            }
        }
    }
}"#;

#[test]
fn a_search_keeps_its_first_steps_whatever_came_before() {
    let scratch = Scratch::workspace();
    scratch.problem("knight", KNIGHT);
    scratch.write("input", "100 100 100 100 100 100 8");
    let seen = scratch.run(XTASK, &["trace", "knight", "input", "--svg", "out.svg"]);
    let out = seen.expect(1, &[]).out;
    let last = out.split_once("Search 7 of 7\n").expect(&out).1;
    let rows = Vec::from_iter(last.lines().map(squeezed));
    // From the corner to (1,2) and (2,1), counting from 0.
    assert_eq!(rows[1], "1 0 0 10 17 - - 10 17");
    assert!(
        rows[5].starts_with("The program failed some time after it popped 20: 4 steps"),
        "{out}"
    );
    let picture = scratch.read("out.svg");
    assert_eq!(picture.matches("too long to record").count(), 1);
}

#[test]
fn an_endless_loop_is_stopped_by_the_problems_limit_and_shows_its_steps() {
    let scratch = Scratch::workspace();
    // It gives up by itself, so that a far longer limit would let it end well.
    let main = "fn main() {
        let mut bfs = common::Bfs::new(9, 0);
        while let Some((node @ ..3, _)) = bfs.pop() {
            let start = std::time::Instant::now();
            while node == 2 && start.elapsed().as_secs() < 55 {}
            bfs.push(node + 1);
        }
    }";
    scratch.problem("endless", main);
    let manifest = "crates/endless/Cargo.toml";
    scratch.write(manifest, scratch.read(manifest).replace("= 20", "= 0.01"));
    let parts = [
        "after it popped 2: 3 steps",
        "endless ran out of time (limit: 7.02s)\n",
        "twice the problem's limit plus 7 s",
        "a smaller input or a larger time-limit-seconds",
    ];
    scratch
        .run(XTASK, &["trace", "endless", "-"])
        .expect(1, &parts);
}
