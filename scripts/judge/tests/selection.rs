//! What `test` selects, and what it refuses to pass.

use testkit::{Scratch, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

#[test]
fn every_stored_case_passes() {
    let seen = JUDGE.run(&[]).expect(0, &["monster-maze/sample"]);
    let passed = seen.out.matches("\n  AC ").count();
    assert!(seen
        .out
        .ends_with(&format!("\n{passed} passed, 0 failed\n")));
    assert!(!seen.out.contains('\x1b'), "colour in a pipe");
}

#[test]
fn wrong_calls_exit_with_2() {
    JUDGE
        .run(&["no-such"])
        .expect(2, &["unknown problem", "boj-12851", "node-distance"]);
    JUDGE
        .run(&["de"])
        .expect(2, &["any of", "bfs-order", "node-distance"]);
    JUDGE
        .run(&["--cmd", "cat"])
        .expect(2, &["exactly one problem"]);
    JUDGE
        .run(&["monster-maze", "boj-12851", "--cases", "."])
        .expect(2, &["exactly one problem"]);
    JUDGE
        .run(&["boj-12851", "--cases", "no-such"])
        .expect(2, &["no-such is not a folder"]);
    JUDGE
        .run(&["--memory-limit", "0"])
        .expect(2, &["--memory-limit"]);
    JUDGE.run(&["--seed", "1"]).expect(2, &["--random"]);
    JUDGE.run(&["--time-limit", "0"]).expect(2, &["positive"]);
}

#[test]
fn a_judges_number_is_no_name_but_the_list_shows_whose_it_is() {
    for (number, line) in [
        (
            "2178",
            "\n  monster-maze (이것이 취업을 위한 코딩 테스트다, and Baekjoon 2178)\n",
        ),
        ("5102", "\n  node-distance (SW Expert Academy 5102)\n"),
    ] {
        JUDGE.run(&[number]).expect(2, &["unknown problem", line]);
    }
    let scratch = Scratch::workspace();
    for name in ["a", "b"] {
        scratch.problem(name, "fn main() {}");
    }
    scratch.setting("b", "source = 1697");
    scratch
        .run(JUDGE, &["1697"])
        .expect(2, &["are\n  a\n  b (1697)\n"]);
}

#[test]
fn nothing_passes_by_accident() {
    let scratch = Scratch::workspace();
    for name in ["halves", "caseless", "broken"] {
        scratch.problem(name, "fn main() {}");
    }
    scratch.sample("broken", "1", "");
    scratch.sample("halves", "1", "");
    scratch.sample("stray", "1", "");
    scratch.write("testcases/halves/only.in", "1");
    scratch.write("testcases/halves/lone.out", "");
    scratch.write("testcases/halves/blank.in", "");
    scratch.write("testcases/halves/blank.out", "");
    // The binary of an earlier build must not stand in for a build that fails.
    scratch
        .run(JUDGE, &["broken"])
        .expect(0, &["1 passed, 0 failed"]);
    scratch.write("crates/broken/src/main.rs", "fn main() { typo }");
    scratch.run(JUDGE, &[]).expect(
        1,
        &[
            "FAIL broken: build error",
            "FAIL caseless: no cases",
            "only.out is missing",
            "lone.in is missing",
            "FAIL halves/blank: its .in and its .out are both empty",
            "FAIL testcases/stray: no crate",
            "1 passed, 6 failed",
        ],
    );
}

#[test]
fn bad_limits_name_their_crate() {
    let scratch = Scratch::workspace();
    scratch.problem("typo", "fn main() {}");
    let manifest = scratch.read("crates/typo/Cargo.toml");
    scratch.write(
        "crates/typo/Cargo.toml",
        manifest.replace("time-limit", "timelimit"),
    );
    scratch
        .run(JUDGE, &[])
        .expect(1, &["typo", "missing field `time-limit-seconds`"]);
}

#[test]
fn our_own_solution_is_held_to_what_the_statement_rules_out() {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() { println!(\"1\") }");
    scratch.sample("one", "1", "1");
    scratch.write("testcases/one/beyond-statement-two.in", "2");
    scratch.write("testcases/one/beyond-statement-two.out", "2");
    // It runs last and passes, which must not take the advice away.
    scratch.write("testcases/one/last.in", "1");
    scratch.write("testcases/one/last.out", "1");
    let shown = ["one/beyond-statement-two", "2 passed, 1 failed"];
    let advice = [
        "no judge asks",
        "--cmd mine.rs",
        "cargo xtask new practice",
        "judge it with --cmd",
    ];
    scratch.run(JUDGE, &[]).expect(1, &shown).expect(1, &advice);

    scratch.write("testcases/one/beyond-statement-two.out", "1");
    scratch.sample("one", "1", "2");
    let seen = scratch.run(JUDGE, &[]).expect(1, &["2 passed, 1 failed"]);
    assert!(!seen.out.contains("note"), "{}", seen.out);
}
