//! Problems with several right answers.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

fn judge(checker: &str, program: &str) -> Seen {
    let scratch = Scratch::workspace();
    scratch.problem("any", "fn main() {}");
    scratch.setting("any", &format!("checker = {checker:?}"));
    scratch.sample("any", "\u{FEFF}10", "5 5");
    let script = r#"read n <"$1"; read a b <"$2"; read c d <"$3"
        [ $((c + d)) = "$n" ] || exit 3
        [ $((a + b)) = "$n" ] || { echo "the sum is $((a + b))" >&2; exit 1; }"#;
    scratch.write("crates/any/check.sh", script);
    scratch.run(JUDGE, &["any", "--cmd", program])
}

#[test]
fn the_checker_replaces_the_comparison() {
    judge("sh check.sh", "echo 3 7").expect(0, &["AC"]);
    judge("sh check.sh", "echo 3 8").expect(1, &["WA", "the sum is 11", "| 3 8"]);
    judge(r#"f() { cmp -s "$2" "$3" || exit 2; }; f"#, "echo 3 7").expect(1, &["WA"]);
    judge("true", "exit 1").expect(1, &["RE"]);
}

#[test]
fn a_refusal_shows_the_expected_answer_beside_the_output() {
    let shown = [
        "the checker refuses it:",
        "| the sum is 11",
        "the start of the expected answer:",
        "| 5 5",
        "the start of standard output:",
        "| 3 8",
    ];
    judge("sh check.sh", "echo 3 8").expect(1, &[&shown.join("\n       ")]);
}

#[test]
fn a_checker_without_a_verdict_is_never_a_pass() {
    for (checker, cause) in [
        ("echo bad case >&2; exit 3; :", "| bad case"),
        ("echo no such file >&2; exit 2; :", "| no such file"),
        (
            "echo Traceback >&2; exit 1; :",
            "refuses the expected answer too",
        ),
        ("./no-such", "exit code 127"),
        ("kill -KILL $$; :", "SIGKILL"),
    ] {
        judge(checker, "echo 5 5").expect(1, &["FAIL", cause, "0 passed, 1 failed"]);
    }
    judge(" ", "echo 5 5").expect(1, &["`checker` is empty"]);
}

#[test]
fn a_checker_keeps_the_callers_stack() {
    let ours = Seen::of(std::process::Command::new("sh").args(["-c", "ulimit -s"])).out;
    let checker = format!("[ $(ulimit -s) = {} ] || exit 3; :", ours.trim());
    judge(&checker, "echo 5 5").expect(0, &["AC"]);
}

#[test]
#[ignore = "slow: it waits for the checker's time limit"]
fn a_checker_that_hangs_is_stopped() {
    judge("while :; do :; done; :", "echo 5 5").expect(1, &["FAIL", "ran out of time"]);
}

#[test]
fn the_manuals_example_takes_any_shortest_path_and_nothing_else() {
    let manual = include_str!("../../README.md");
    let section = manual.split("### Several right answers").nth(1).unwrap();
    let block = |language| section.split(language).nth(1).unwrap().split("```").next();
    let scratch = Scratch::workspace();
    scratch.problem("boj-13913", "fn main() {}");
    scratch.setting("boj-13913", block("```toml").unwrap());
    scratch.write(
        "crates/boj-13913/examples/boj-13913-checker.rs",
        block("```rust").unwrap(),
    );
    scratch.sample("boj-13913", "5 17", "4\n5 10 9 18 17");
    for (printed, code, shown) in [
        ("4 5 4 8 16 17", 0, "AC"),
        ("4 5 4 9 16 17", 1, "not a path"),
        ("4 3 4 8 16 17", 1, "not from N to K"),
        ("4", 1, "does not take that time"),
        ("4 5 10 17", 1, "does not take that time"),
        ("2 5 10 17", 1, "not a path"),
        ("-1", 1, "not from N to K"),
        ("5 5 6 7 8 16 17", 1, "not the least time"),
        ("", 1, "no output"),
    ] {
        scratch
            .run(JUDGE, &["13913", "--cmd", &format!("echo {printed}")])
            .expect(code, &[shown]);
    }
}
