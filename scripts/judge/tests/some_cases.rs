//! A run of only some cases: those that are named, or those before a hopeless program is given up.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));
const NAMES: [&str; 6] = [
    "a",
    "b",
    "beyond-statement-c",
    "secret/1",
    "secret/10",
    "내 예제",
];

/// Judges on cases whose input and answer are their name. Also gives the names that were run.
fn judge(problems: &[&str], command: &str, more: &[&str]) -> (Seen, String) {
    let scratch = Scratch::new();
    for name in NAMES {
        scratch.write(format!("cases/{name}.in"), format!("{name}\n"));
        scratch.write(format!("cases/{name}.out"), name);
    }
    scratch.write("ran", "");
    let command = format!(r#"read name; echo "$name" >>ran; {command}"#);
    let call = [problems, &["--cases", "cases", "--cmd", &command], more].concat();
    let seen = scratch.run(JUDGE, &call);
    (seen, scratch.read("ran").trim_end().replace('\n', ","))
}

#[test]
fn only_the_named_cases_run_and_each_once() {
    for (problems, expected) in [
        (&["12851/secret/1"][..], "secret/1"),
        (&["boj-12851/b", "12851/a", "128/b"], "a,b"),
        (&["12851/beyond-statement-c"], "beyond-statement-c"),
        (&["12851", "12851/a"], "a,b,secret/1,secret/10,내 예제"),
        (&["12851/beyond-statement-c", "12851"], &NAMES.join(",")),
    ] {
        let (seen, ran) = judge(problems, r#"echo "$name""#, &[]);
        assert_eq!(ran, expected);
        let total = format!("\n{} passed, 0 failed", ran.split(',').count());
        let out = seen.expect(0, &[&total]).out;
        assert_eq!(
            out.contains("note"),
            problems == ["12851", "12851/a"],
            "{out}"
        );
    }
    let (seen, _) = judge(&["12851/beyond-statement-c"], "echo 0", &[]);
    assert!(!seen.expect(1, &["  WA "]).out.contains("note"));
}

#[test]
fn cases_of_several_problems_are_judged_but_not_by_one_command() {
    let call = ["maze/must-go-up", "12851/xl-most-ways", "maze/sample"];
    let shown = [
        "monster-maze/must-go-up\n",
        "boj-12851/xl-most-ways\n3 passed, 0 failed",
    ];
    JUDGE.run(&call).expect(0, &shown);
    JUDGE
        .run(&[&call[..], &["--cmd", "cat"]].concat())
        .expect(2, &["exactly one problem"]);
}

#[test]
fn an_unknown_case_is_a_wrong_call_that_lists_likely_names() {
    for (name, listed) in [
        ("maze/must-go", "try\n  must-go-left\n  must-go-up\n"),
        ("maze/sample.txt", "try\n  sample\n"),
        ("maze/SAMPLE", "try\n  sample\n  beyond-"),
        ("maze/?", "  xl-slip-in-one-direction-wide\n"),
        ("mace/sample", "unknown problem \"mace\""),
    ] {
        let seen = JUDGE.run(&["12851/sample", name]).expect(2, &[listed]);
        assert_eq!(seen.out, "");
    }
    let empty = Scratch::new().run(JUDGE, &["maze/sample", "--cases", "."]);
    assert_eq!(empty.expect(2, &["no cases in"]).out, "");
}

#[test]
fn the_note_on_details_names_a_case_that_then_shows_them() {
    let wrong = r#"[ "$name" = secret/10 ] && echo "$name"; true"#;
    let out = judge(&["12851"], wrong, &[])
        .0
        .expect(1, &["of 1 more failure"])
        .out;
    assert!(!out.contains("내 예제.in"), "{out}");
    let words = shlex::split(out.split_once("scripts/test.sh").unwrap().1).unwrap();
    assert_eq!(words[0], "boj-12851/내 예제");
    judge(&[&words[0]], wrong, &[])
        .0
        .expect(1, &["내 예제.in", "0 passed, 1 failed"]);
}

/// The cases that fit the pattern never end, and the others pass.
fn endless_on(pattern: &str, problems: &[&str], more: &[&str]) -> (Seen, String) {
    let command = format!(r#"case "$name" in {pattern}) while :; do :; done; esac; echo "$name""#);
    judge(
        problems,
        &command,
        &[&["--time-limit", "0.3"], more].concat(),
    )
}

#[test]
fn three_cases_over_a_limit_at_the_start_end_the_problem() {
    let (seen, ran) = endless_on("*", &["12851"], &["--random", "5"]);
    assert_eq!(ran, "a,b,secret/1");
    let line = "did not run 2 more cases and 5 random inputs; to run one by its name: \
        scripts/test.sh boj-12851/secret/10 ";
    seen.expect(1, &[line, "\n0 passed, 3 failed\n"]);
}

#[cfg(target_os = "linux")]
#[test]
fn either_limit_counts_in_any_mixture() {
    for (hungry, verdicts) in [
        ("*", "MLE MLE MLE"),
        ("b", "TLE MLE TLE"),
        ("[!b]*", "MLE TLE MLE"),
    ] {
        let command =
            format!(r#"case "$name" in {hungry}) tail /dev/zero; esac; while :; do :; done"#);
        let (seen, ran) = judge(
            &["12851"],
            &command,
            &["--time-limit", "1", "--memory-limit", "16"],
        );
        assert_eq!(ran, "a,b,secret/1");
        let out = seen.expect(1, &["did not run 2 more cases;"]).out;
        let labels = Vec::from_iter(out.split_whitespace().filter(|word| word.ends_with("LE")));
        assert_eq!(labels.join(" "), verdicts, "{out}");
    }
}

#[test]
fn too_much_output_is_one_more_limit_but_no_other_wrong_answer_is() {
    for command in ["yes", r#"[ "$name" = b ] && while :; do :; done; yes"#] {
        let (seen, ran) = judge(&["12851"], command, &[]);
        assert_eq!(ran, "a,b,secret/1");
        seen.expect(1, &["  WA ", "over a limit, did not run 2 more cases;"]);
    }
    let (seen, _) = judge(&["12851"], r#"[ "$name" = b ] || yes"#, &[]);
    seen.expect(1, &["\n0 passed, 5 failed\n"]);
}

#[test]
fn the_same_crash_on_the_first_three_cases_ends_the_problem_too() {
    for crash in ["echo oops >&2; exit 1", "exit 3", "kill -SEGV $$"] {
        let (seen, ran) = judge(&["12851", "12851/내 예제"], crash, &["--random", "5"]);
        assert_eq!(ran, "a,b,secret/1,내 예제");
        let note = "after 3 cases with the same crash, did not run 1 more case and 5 random \
            inputs; to run one by its name: scripts/test.sh boj-12851/secret/10 ";
        let out = seen.expect(1, &[note, "\n0 passed, 4 failed\n"]).out;
        assert_eq!(out.matches("\n  RE ").count(), 4, "{out}");
        assert_eq!(out.matches("input: ").count(), 1, "{out}");
    }
}

#[test]
fn any_other_end_among_the_first_three_stops_nothing() {
    for name in ["a", "b", "secret/1"] {
        for other in [
            "echo oops >&2; kill -SEGV $$",
            "kill -ABRT $$",
            "exit 1",
            "exit 0",
            "while :; do :; done",
        ] {
            let command = format!("if [ \"$name\" = {name} ]; then {other}; fi; kill -SEGV $$");
            let (seen, _) = judge(&["12851"], &command, &["--time-limit", "0.3"]);
            seen.expect(1, &["\n0 passed, 5 failed\n"]);
        }
    }
}

#[test]
fn each_verdict_is_shown_before_the_next_case_runs() {
    let scratch = Scratch::new();
    for file in ["a.in", "a.out", "b.in", "b.out", "c.in", "c.out"] {
        scratch.write(format!("cases/{file}"), "1");
    }
    let crash = "grep -c '^  RE' report >>counts; echo oops >&2; exit 1";
    let mut shell = JUDGE.in_a_shell(r#""$0" 12851 --cases cases --cmd "$1" >report"#);
    scratch.run_command(shell.arg(crash)).expect(1, &[]);
    assert_eq!(scratch.read("counts"), "0\n1\n2\n");
}

#[test]
fn the_note_counts_and_names_only_what_was_not_run() {
    let three = ["12851/a", "12851/b", "12851/secret/1"];
    endless_on("*", &three, &["--random", "5"])
        .0
        .expect(1, &["did not run 5 random inputs\n"]);
    let line =
        "did not run 1 more case; to run one by its name: scripts/test.sh 'boj-12851/내 예제' ";
    endless_on("*", &["12851", "12851/secret/10"], &[])
        .0
        .expect(1, &[line]);
}

#[test]
fn time_outs_after_another_verdict_stop_nothing() {
    for (pattern, total) in [
        ("[!a]*", "1 passed, 4 failed"),
        ("a|b|*10", "2 passed, 3 failed"),
    ] {
        let out = endless_on(pattern, &["12851"], &[])
            .0
            .expect(1, &[total])
            .out;
        assert!(!out.contains("did not run"), "{out}");
    }
}

#[test]
fn a_named_case_runs_after_any_number_of_time_outs() {
    let named = ["12851/a", "12851/b", "12851/secret/1", "12851/secret/10"];
    let out = endless_on("*", &named, &[])
        .0
        .expect(1, &["0 passed, 4 failed"])
        .out;
    assert!(!out.contains("did not run"), "{out}");
}

#[test]
fn the_next_problem_runs_after_a_crate_that_never_ends() {
    let scratch = Scratch::workspace();
    for (name, main) in [("a", "fn main() { loop {} }"), ("b", "fn main() {}")] {
        scratch.problem(name, main);
        for number in 1..=4 {
            scratch.write(format!("testcases/{name}/{number}.in"), "1");
            scratch.write(format!("testcases/{name}/{number}.out"), "");
        }
    }
    let shown = ["did not run 1 more case;", "4 passed, 3 failed"];
    scratch
        .run(JUDGE, &["--time-limit", "0.3"])
        .expect(1, &shown);
}
