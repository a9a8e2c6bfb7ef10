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
        ("crates", "tests/", "tests/sample"),
        ("testcases", "tests/", "tests/sample"),
        ("testcases", "one/sample.in", "one/sample"),
        ("testcases/one", "sample.in", "one/sample"),
        ("testcases/one", "sample", "one/sample"),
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
fn several_paths_select_their_cases_but_do_not_name_them() {
    let scratch = workspace();
    for name in ["beyond-statement-a", "beyond-statement-b", "x", "y"] {
        scratch.write(format!("testcases/one/{name}.in"), "1");
        scratch.write(format!("testcases/one/{name}.out"), "1");
    }
    let run = |words: &str| {
        let line = format!(r#"cd testcases && "$0" {words}"#);
        scratch.run_command(&mut JUDGE.in_a_shell(&line))
    };
    run("one/*.in --cmd cat").expect(0, &["left out 2 beyond", "\n5 passed"]);
    run("one/*.in --cmd false").expect(1, &["did not run 2 more", " 3 failed"]);
    run("one/*.in one/beyond-statement-b one/y --cmd false").expect(
        1,
        &["one/beyond-statement-b\n", "one/y\n", "did not run 2 more"],
    );
    run("one/beyond-*.in --cmd cat").expect(1, &["no cases are left", "as PROBLEM/CASE"]);
    // Both files of one case are not several.
    for words in ["one/beyond-statement-a.in", "one/beyond-statement-a.*"] {
        run(&format!("{words} --cmd cat")).expect(0, &["-a\n1 passed"]);
    }
    // A crate meets every case.
    run("one/beyond-*.in").expect(1, &["0 passed, 2 failed"]);
}

/// With a folder `mine` of three cases, one of which has a namesake under `testcases/`.
fn with_other_cases() -> Scratch {
    let scratch = workspace();
    for name in ["sample", "t/a", "b"] {
        scratch.write(format!("mine/{name}.in"), "1");
        scratch.write(format!("mine/{name}.out"), "1");
    }
    scratch
}

#[test]
fn a_path_in_another_folder_of_cases_is_taken_beside_its_problem() {
    let scratch = with_other_cases();
    // A user's program may have the problem's name.
    scratch.write("mine/one", "");
    for (folder, call, ending) in [
        (".", "one mine/b.in --cases mine", "one/b\n1 passed"),
        (".", "./mine/t/a.in one --cases mine/", "one/t/a\n1 passed"),
        (
            ".",
            "one mine/b.in mine/sample.in --cases mine",
            "\n2 passed",
        ),
        (".", "one/sample mine/b.in --cases mine", "\n2 passed"),
        (".", "testcases/one --cases mine", "\n3 passed"),
        ("mine", "one --cases .", "\n3 passed"),
        ("mine", "one b.in --cases .", "one/b\n1 passed"),
        ("mine", "one t/a.in --cases ../mine", "one/t/a\n1 passed"),
        (
            ".",
            "testcases/one/t/a.in.2 --cases testcases/one/t",
            "one/a.in.2\n1 passed",
        ),
        (
            ".",
            "tests shortcut/linked.in --cases testcases/one",
            "tests/linked\n1 passed",
        ),
    ] {
        judge_in(&scratch, folder, &Vec::from_iter(call.split(' '))).expect(0, &[ending]);
    }
}

#[test]
fn no_path_outside_that_folder_stands_for_its_namesake() {
    let scratch = with_other_cases();
    for (folder, call, cause) in [
        (
            ".",
            "testcases/one/sample.in --cases mine",
            "sample.in is not in mine,",
        ),
        (
            ".",
            "one testcases/one/sample.in --cases mine",
            "is not in mine,",
        ),
        (
            ".",
            "one mine/../testcases/one/sample.in --cases mine",
            "is not in mine,",
        ),
        (
            "testcases",
            "one/sample.in --cases ../mine",
            "is not in ../mine,",
        ),
        (
            "testcases/one",
            "one sample.in --cases ../../mine",
            "is not in",
        ),
        (".", "mine/b.in --cases mine", "name the problem too"),
        (
            ".",
            "one tests mine/b.in --cases mine",
            "exactly one problem",
        ),
        (
            ".",
            "one mine/c.in --cases mine",
            "no case \"c.in\" in mine",
        ),
        ("mine", "noe --cases .", "unknown problem \"noe\""),
    ] {
        let seen = judge_in(&scratch, folder, &Vec::from_iter(call.split(' ')));
        assert_eq!(seen.expect(2, &[cause]).out, "");
    }
}

#[test]
fn a_space_of_any_width_stays_in_a_path_but_is_escaped_in_any_other_text() {
    for space in ['\u{A0}', '\u{2005}', '\u{200B}', '\u{3000}'] {
        let (scratch, code) = (workspace(), space.escape_unicode());
        let (name, file) = (
            format!("내{space}폴더/a{space}b"),
            format!("미로{space}탐색.rs"),
        );
        scratch.write(format!("{name}.in"), format!("1{space}2"));
        scratch.write(format!("{name}.out"), "1 2");
        let folder = name.split('/').next().unwrap();
        let run = |command: &str| scratch.run(JUDGE, &["one", "--cases", folder, "--cmd", command]);
        let shown = format!("got      \"1{code}2\"\n       input: {name}.in\n       | 1{code}2\n");
        run("cat").expect(1, &[&shown]);
        run("cat; false").expect(1, &[&format!("output:\n       | 1{code}2\n")]);
        scratch.write(&file, format!(r#"fn main() {{ panic!("1{space}2") }}"#));
        let message = format!("| 1{code}2\n       | note");
        let shown = [
            &*format!("building {file}\n"),
            &format!("{file}:1:"),
            &message,
        ];
        run(&file).expect(1, &shown);
        let script = format!("{folder}/{space}.sh");
        scratch.write(&script, r#"echo "$PWD/$0: $(cat)" >&2; exit 1"#);
        run(&format!("sh '{script}'")).expect(1, &[&format!("/{script}: 1{code}2\n")]);
    }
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
