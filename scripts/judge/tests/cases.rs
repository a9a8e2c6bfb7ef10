//! Which files count as cases.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

/// Each file holds the text after its `=`.
fn judge(files: &[&str]) -> Seen {
    let scratch = Scratch::new();
    for file in files {
        let (name, content) = file.split_once('=').unwrap();
        scratch.write(name, content);
    }
    scratch.run(JUDGE, &["maze", "--cases", ".", "--cmd", "cat"])
}

#[test]
fn a_wrong_pair_fails_under_any_usual_name() {
    for (input, answer) in [
        ("W.IN", "W.OUT"),
        ("w.in", "W.Ans"),
        ("n.in.txt", "n.out.txt"),
        ("secret/1.in", "secret/1.ans"),
        ("input.txt", "output.txt"),
        ("Input1.TXT", "output1.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("input/input00.txt", "output/output00.txt"),
    ] {
        let seen = judge(&[
            "a.in=1",
            "a.out=1",
            &format!("{input}=1"),
            &format!("{answer}=2"),
        ]);
        assert!(!seen
            .expect(1, &["WA", "1 passed, 1 failed"])
            .out
            .contains("note"));
    }
}

#[test]
fn the_sample_is_first_and_two_comes_before_ten() {
    let seen = judge(&[
        "10.in=1",
        "10.out=1",
        "2.in=1",
        "2.out=1",
        "sample.in=1",
        "sample.out=1",
    ]);
    let names: Vec<_> = seen
        .out
        .lines()
        .filter_map(|line| line.split_once("maze/"))
        .map(|parts| parts.1)
        .collect();
    assert_eq!(names, ["sample", "2", "10"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_case_keep_their_own_answers() {
    judge(&["a.in=1", "a.out=1", "A.in=2", "A.out=2"]).expect(0, &["2 passed"]);
}

#[test]
fn what_is_not_judged_gets_a_notice() {
    let strays = ["a.ans", "input.txt", "old/b.in", "in1.txt", "01", "01.a"];
    let files = strays.map(|name| format!("{name}=9"));
    let mut files = Vec::from_iter(files.iter().map(String::as_str));
    files.extend([
        "a.in=1",
        "a.out=1",
        "README.md=",
        "main.py=",
        "._a.in=",
        ".git/c.in=",
    ]);
    let seen = judge(&files).expect(0, &["1 passed, 0 failed"]);
    for name in strays {
        assert!(
            seen.out.contains(&format!("note: {name} looks like")),
            "{name}"
        );
    }
    assert_eq!(seen.out.matches("note: ").count(), strays.len());
    judge(&["in1.txt=1"]).expect(1, &["no cases", "NAME.ans", "sample_input.txt", "in1.txt"]);
}

#[test]
fn another_program_is_spared_what_the_statement_rules_out() {
    let beyond = ["beyond-statement-x.in=1", "beyond-statement-x.out=2"];
    let seen = judge(&[&beyond[..], &["a.in=1", "a.out=1"]].concat());
    let seen = seen.expect(0, &["left out 1 beyond-statement case,"]);
    assert!(seen.out.ends_with("\n1 passed, 0 failed\n"));
    judge(&beyond).expect(1, &["no cases are left"]);
}
