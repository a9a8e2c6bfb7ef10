//! What `trace` shows of a program that ends badly.

use crate::{squeezed, XTASK};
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
