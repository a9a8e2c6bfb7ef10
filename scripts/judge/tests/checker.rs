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
    judge("sh check.sh", "echo 3 8").expect(1, &["WA", "the sum is 11"]);
    judge("exit 2; :", "echo 5 5").expect(1, &["WA"]);
    judge("true", "exit 1").expect(1, &["RE"]);
}

#[test]
fn a_checker_without_a_verdict_is_never_a_pass() {
    for (checker, cause) in [
        ("echo bad case >&2; exit 3; :", "| bad case"),
        ("./no-such", "exit code 127"),
        ("kill -KILL $$; :", "SIGKILL"),
    ] {
        judge(checker, "echo 5 5").expect(1, &["FAIL", cause, "0 passed, 1 failed"]);
    }
    judge(" ", "echo 5 5").expect(1, &["`checker` is empty"]);
}

#[test]
#[ignore = "slow: it waits for the checker's time limit"]
fn a_checker_that_hangs_is_stopped() {
    judge("while :; do :; done; :", "echo 5 5").expect(1, &["FAIL", "ran out of time"]);
}
