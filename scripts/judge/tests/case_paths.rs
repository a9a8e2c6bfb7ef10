//! The path of a case's file stands for its `PROBLEM/CASE`.
#![cfg(unix)]

use std::os::unix::fs::symlink;
use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

/// Two problems, with cases under several judges' names.
fn workspace() -> Scratch {
    let scratch = Scratch::workspace();
    for problem in ["one", "tests"] {
        scratch.problem(problem, "fn main() {}");
        scratch.sample(problem, "1", "1");
    }
    for file in [
        "내 예제.in",
        "내 예제.ans",
        "in/1.txt",
        "out/1.txt",
        "t/a.in.2",
        "t/a.out.2",
        "linked.out",
    ] {
        scratch.write(format!("testcases/one/{file}"), "1");
    }
    symlink(
        "../tests/sample.in",
        scratch.path("testcases/one/linked.in"),
    )
    .unwrap();
    symlink("testcases/one", scratch.path("shortcut")).unwrap();
    scratch
}

fn judge_in(scratch: &Scratch, folder: &str, words: &[&str]) -> Seen {
    let mut shell = JUDGE.in_a_shell(&format!(r#"cd {folder} && "$0" --cmd cat "$@""#));
    scratch.run_command(shell.args(words))
}

#[test]
fn a_path_is_taken_from_any_folder() {
    let scratch = workspace();
    let absolute = scratch.path("testcases/one/sample.in");
    for (folder, path, case) in [
        (".", absolute.to_str().unwrap(), "one/sample"),
        (".", "testcases/one/sample.in", "one/sample"),
        (".", "./testcases/one/내 예제.in", "one/내 예제"),
        (".", "testcases/one/내 예제.ans", "one/내 예제"),
        (".", "testcases/one/in/1.txt", "one/in/1.txt"),
        (".", "testcases/one/linked.in", "one/linked"),
        (".", "testcases/one/sample", "one/sample"),
        (".", "testcases/tests/", "tests/sample"),
        (".", "shortcut/sample.in", "one/sample"),
        ("testcases", "one/sample.in", "one/sample"),
        ("testcases/one", "sample.in", "one/sample"),
        ("testcases/one", "../tests/sample.in", "tests/sample"),
        // `t` is also a part of a problem's name, but only one of these is a file.
        ("testcases/one", "t/a.in.2", "one/t/a.in.2"),
        ("testcases/one", "t/sample", "tests/sample"),
    ] {
        let ending = format!("  {case}\n1 passed, 0 failed\n");
        judge_in(&scratch, folder, &[path]).expect(0, &[&ending]);
    }
    let twice = [
        "one/sample",
        "testcases/one/sample.in",
        "testcases/one/linked.in",
    ];
    judge_in(&scratch, ".", &twice).expect(0, &["2 passed"]);
}

#[test]
fn the_path_that_a_failure_prints_runs_that_case() {
    let out = JUDGE.run(&["12851", "--cmd", "echo 0"]).expect(1, &[]).out;
    let path = out
        .lines()
        .find_map(|line| line.trim().strip_prefix("input: "));
    JUDGE
        .run(&[path.unwrap()])
        .expect(0, &["boj-12851/sample\n1 passed"]);
}

#[test]
fn any_other_path_is_a_wrong_call_that_says_why() {
    let scratch = workspace();
    scratch.write("mine/a.in", "1");
    for (path, cause) in [
        ("testcases/one/sampel.in", "no case \"sampel.in\" in /"),
        ("mine/a.in", "mine/a.in is not under testcases/PROBLEM"),
        ("./mine/a.in", "is not under testcases/PROBLEM"),
        ("/no/such.in", "is not under testcases/PROBLEM"),
        ("testcases/noe/sample.in", "is not under testcases/PROBLEM"),
    ] {
        assert_eq!(judge_in(&scratch, ".", &[path]).expect(2, &[cause]).out, "");
    }
}
