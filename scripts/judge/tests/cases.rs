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
        ("예제/input.txt", "예제/output.txt"),
        ("Input1.TXT", "output1.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("v1.0/test_inputs/1.txt", "v1.0/test_outputs/1.txt"),
        ("in/sample_01.txt", "out/sample_01.txt"),
        ("abc/In/zoom-in", "abc/Out/zoom-in"),
        ("in/long-input.txt", "out/long-input.txt"),
        ("in/01.in", "out/01.out"),
        ("in/01.in", "out/01.in"),
        ("in/b.in", "in/b.out"),
        ("task.in.1", "task.out.1"),
        ("task.dummy.in.2b", "task.dummy.out.2b"),
    ] {
        let seen = judge(&[
            "a.in=1",
            "a.out=1",
            &format!("{input}=1"),
            &format!("{answer}=2"),
        ]);
        assert!(!seen
            .expect(1, &["WA", "expected \"2\"", "1 passed, 1 failed"])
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
    judge(&["a.in=1", "a.ans=1", "A.OUT=2"]).expect(0, &["1 passed"]);
}

#[test]
fn no_input_takes_the_answer_of_another() {
    // The right pairs hold equal texts.
    for (files, passed, unused) in [
        ("long-input/input.txt=1 long-input/output.txt=1 long-output/input.txt=2 long-output/output.txt=2", 2, ""),
        ("long-input/input.txt=1 long-output/input.txt=2 long-output/output.txt=2", 1, "long-input/input.txt"),
        ("input.in=1 input.out=1 input.txt=2 output.txt=2", 2, ""),
        ("input.in=1 input.out=1 input.txt=2", 1, "input.txt"),
        ("input.in.txt=1 input.out.txt=1 output.in.txt=2 output.out.txt=2", 2, ""),
        ("a.in=1 a.out.txt=1 a.ans=2", 1, "a.ans"),
        ("a.in.txt=1 a.out=1 a.ans.txt=2", 1, "a.ans.txt"),
        ("a.in=1 a.out=1 a.in.txt=2 a.out.txt=2", 2, ""),
        ("a.in.1=1 a.out.1=1 a.1.in=2 a.1.out=2 a.in.2=3", 2, "a.in.2"),
        ("a.in=1 a.out=1 a.in.gz=2 a.out.gz=3", 1, "a.in.gz, a.out.gz"),
        ("a.in=1 a.out=1 input.py=2 output.py=3", 1, "input.py, output.py"),
        ("in/max_input.txt=1 in/max_output.txt=2 out/max_input.txt=1 out/max_output.txt=2", 2, ""),
        ("in/input/a.txt=1 in/output/a.txt=2 out/input/a.txt=1 out/output/a.txt=2", 2, ""),
        ("in/max_input.txt=1 in/max_output.txt=1", 1, ""),
        ("in/max_input.txt=1 in/max_output.txt=1 out/max_input.txt=2", 1, "out/max_input.txt"),
        ("in/a.in=1 in/a.out=1 out/a.in=2 out/a.out=2", 2, ""),
        ("in/a=1 out/a=1 in/.keep=2 out/.keep=3", 1, "in/.keep, out/.keep"),
    ] {
        let seen = judge(&Vec::from_iter(files.split(' ')));
        let seen = seen.expect(0, &[&format!("\n{passed} passed, 0 failed")]);
        let note = seen.out.lines().find_map(|line| line.split_once("not judged: "));
        assert_eq!(note.map_or("", |parts| parts.1), unused, "{files}");
    }
}

#[test]
fn one_note_counts_all_that_is_not_judged() {
    let usaco = (1..=10).flat_map(|number| [format!("I.{number}=1"), format!("O.{number}=2")]);
    let usaco = Vec::from_iter(usaco);
    let mut files = Vec::from_iter(usaco.iter().map(String::as_str));
    files.extend(["a.in=1", "a.out=1", "old/b.in=", "._a.in=", ".git/c.in="]);
    let note = "note: 21 files are part of no case, and not judged: I.1, I.2, I.3, I.4, I.5, …\n";
    let seen = judge(&files).expect(0, &[note, "1 passed, 0 failed"]);
    assert_eq!(seen.out.matches("note: ").count(), 1);
    judge(&["1=", "2=", "3=", "4=", "5="]).expect(1, &["not judged: 1, 2, 3, 4, 5\n"]);
    let note = "note: 1 file is part of no case, and not judged: data.zip\n";
    judge(&["data.zip=1"]).expect(1, &["no cases", "NAME.ans", "sample_input.txt", note]);
}

#[test]
fn another_program_is_spared_what_the_statement_rules_out() {
    let beyond = ["beyond-statement-x.in=1", "beyond-statement-x.out=2"];
    let seen = judge(&[&beyond[..], &["a.in=1", "a.out=1"]].concat());
    let seen = seen.expect(0, &["left out 1 beyond-statement case,"]);
    assert!(seen.out.ends_with("\n1 passed, 0 failed\n"));
    judge(&beyond).expect(1, &["no cases are left"]);
}

#[test]
fn half_a_case_fails_in_any_letter_case() {
    for (lone, missing) in [
        ("2.in", "2.out"),
        ("2.IN", "2.out"),
        ("2.out", "2.in"),
        ("2.Out", "2.in"),
    ] {
        let seen = judge(&["1.in=1", "1.out=1", &format!("{lone}=2")]);
        seen.expect(1, &[&format!("{missing} is missing"), "1 passed, 1 failed"]);
    }
}

#[test]
fn a_program_named_like_an_answer_is_none() {
    let scratch = Scratch::new();
    scratch.write("1.in", "1");
    scratch.write("1.out", "1");
    scratch.write("script.out", "#!/bin/sh\ncat\n");
    scratch.write("a.out", std::fs::read("/bin/cat").unwrap());
    let run = || scratch.run(JUDGE, &["maze", "--cases", ".", "--cmd", "cat"]);
    assert!(!run()
        .expect(0, &["1 passed, 0 failed"])
        .out
        .contains("note"));
    scratch.write("a.in", "2");
    run().expect(1, &["FAIL", "a.out is a program", "1 passed, 1 failed"]);
    scratch.write("a.ans", "2");
    run().expect(0, &["2 passed, 0 failed"]);
}

#[test]
fn a_kattis_output_that_tests_the_checker_is_no_answer() {
    let scratch = Scratch::new();
    for (name, content) in [
        ("secret/a.in", "1"),
        ("secret/a.out", "1"),
        ("secret/a.ans", "wrong"),
        ("invalid_output/a.in", "2"),
        ("invalid_output/a.ans", "2"),
        ("invalid_output/a.out", "wrong"),
        ("valid_output/a.in", "3"),
        ("valid_output/a.ans", "3"),
        ("valid_output/a.out", "3.0"),
    ] {
        scratch.write(format!("data/{name}"), content);
    }
    for (from, folder, total) in [
        ("", "data", "3 passed"),
        ("", "data/valid_output", "1 passed"),
        ("", "data/invalid_output", "1 passed"),
        ("data/invalid_output", ".", "1 passed"),
        ("data/invalid_output", "../secret", "1 passed"),
    ] {
        let mut command = JUDGE.command();
        command.args(["maze", "--cases", folder, "--cmd", "cat"]);
        Seen::of(command.current_dir(scratch.path(from))).expect(0, &[total]);
    }
}
