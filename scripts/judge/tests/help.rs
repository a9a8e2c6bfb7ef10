//! A run in which the program failed says where help is: once, just before the total.
#![cfg(unix)]

use testkit::{root, Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));
const PAGE: &str = "scripts/failures.md";

fn judge(command: &str, more: &[&str]) -> Seen {
    let scratch = Scratch::new();
    for name in ["a", "b"] {
        scratch.write(format!("{name}.in"), "5 17");
        scratch.write(format!("{name}.out"), "4\n2");
    }
    let call = ["12851", "--cases", ".", "--cmd", command];
    scratch.run(JUDGE, &[&call[..], more].concat())
}

#[track_caller]
fn assert_names_the_help(out: &str) {
    let before_total = out.lines().nth_back(1).unwrap();
    assert!(before_total.contains(PAGE), "{out}");
    assert_eq!(out.matches(PAGE).count(), 1, "{out}");
}

#[test]
fn each_verdict_against_the_program_names_the_help() {
    for (command, more, shown) in [
        ("echo 0", &[][..], "  WA "),
        ("exit 1", &[], "  RE "),
        ("cat mnie.py", &[], "  RE "),
        ("sleep 600", &["--time-limit", "0.1"], "  TLE "),
        (
            "head -c 99000000 /dev/zero | tail -n 1",
            &["--memory-limit", "8"],
            "  MLE ",
        ),
    ] {
        assert_names_the_help(&judge(command, more).expect(1, &[shown]).out);
    }
}

#[test]
fn several_problems_name_it_once_even_if_the_last_one_passes() {
    let scratch = Scratch::workspace();
    for (name, answer) in [("a", "1"), ("b", "1"), ("c", "")] {
        scratch.problem(name, "fn main() {}");
        scratch.sample(name, "1", answer);
    }
    let seen = scratch.run(JUDGE, &["a", "b", "c"]);
    assert_names_the_help(&seen.expect(1, &["1 passed, 2 failed"]).out);
}

#[test]
fn a_run_that_passes_or_judges_nothing_does_not_name_it() {
    for (command, code, shown) in [(r"printf '4\n2'", 0, "  AC "), ("pyhton3", 1, "  FAIL ")] {
        let out = judge(command, &[]).expect(code, &[shown]).out;
        assert!(!out.contains(PAGE), "{out}");
    }
}

#[test]
fn the_page_is_there_and_offers_random_inputs() {
    let page = std::fs::read_to_string(root().join(PAGE)).unwrap();
    assert!(page.contains("--random 200"));
}
