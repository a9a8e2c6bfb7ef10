//! A failure says its cause, and says it once.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

#[test]
fn a_command_that_never_gets_going_is_reported_once() {
    for (command, shown, total) in [
        (
            "pyhton3 1.in",
            "FAIL boj-12851: the shell cannot run the command",
            " 1 failed",
        ),
        (
            "/dev/null",
            "FAIL boj-12851: the shell cannot run the command",
            " 1 failed",
        ),
        (
            "cat mnie.py",
            "after 3 cases with the same crash, did not run 5 random inputs\n",
            " 3 failed",
        ),
    ] {
        let seen = on_cases(3, command, &["--random", "5"]).expect(1, &[shown, total]);
        let name = command.split(' ').find(|word| *word != "cat").unwrap();
        assert_eq!(seen.out.matches(name).count(), 1, "{}", seen.out);
        assert!(!seen.out.contains("from seed"), "{}", seen.out);
    }
}

#[test]
fn every_case_runs_unless_the_shell_cannot_run_the_command() {
    for (ending, ran) in [("cat mnie.py", "1\n2\n3\n"), ("pyhton3", "1\n")] {
        let scratch = with_cases(3, "cases", Scratch::new());
        let command = format!("cat >>ran; {ending}");
        let call = ["12851", "--cases", "cases", "--cmd", &command];
        scratch.run(JUDGE, &call).expect(1, &[]);
        assert_eq!(scratch.read("ran"), ran);
    }
}

#[test]
fn crashes_that_differ_or_spare_a_case_each_get_their_line() {
    for (command, crashes) in [
        (
            "read n; [ $n = 3 ] || { echo oops >&2; exit 1; }; echo 3",
            2,
        ),
        ("read n; [ $n = 1 ] || no-such-tool || exit; echo 1", 2),
        ("cat >&2; exit 1", 3),
        ("exit 127", 3),
    ] {
        let seen = on_cases(3, command, &[]).expect(1, &[&format!(" {crashes} failed")]);
        assert_eq!(
            seen.out.matches("\n  RE  ").count(),
            crashes,
            "{}",
            seen.out
        );
    }
}

#[test]
fn one_panic_is_shown_once_whatever_its_threads_id() {
    for event in ["panicked at mine.rs:1:2:", "has overflowed its stack"] {
        let command = format!("echo \"thread 'main' ($$) {event}\" >&2; exit 101");
        let seen = on_cases(17, &command, &[]).expect(1, &["same crash", " 3 failed"]);
        assert_eq!(seen.out.matches(event).count(), 1, "{}", seen.out);
    }
}

#[test]
fn a_cause_is_shown_whether_it_comes_first_or_last() {
    let frames = r"yes | head -n 300000 | tr y '\t' | sed 's/$/at frame/'";
    let command = format!("(echo first cause; {frames}; echo last cause) >&2; exit 1");
    let shown = [
        "| first cause",
        "|     at frame\n       … 299978 lines left out …\n",
        "| last cause",
    ];
    let out = on_cases(1, &command, &[]).expect(1, &shown).out;
    assert_eq!(out.matches("at frame").count(), 22, "{out}");
}

#[test]
fn a_crates_own_panic_is_shown_once_too() {
    let scratch = with_cases(17, "testcases/panics", Scratch::workspace());
    scratch.problem("panics", r#"fn main() { panic!("my cause") }"#);
    let seen = scratch.run(JUDGE, &[]);
    let out = seen.expect(1, &["16 more failures", " 17 failed"]).out;
    assert_eq!(out.matches("\n  RE  ").count(), 17, "{out}");
    assert_eq!(out.matches("my cause").count(), 1, "{out}");
}

#[test]
fn only_the_first_few_failures_get_details() {
    let out = on_cases(60, "echo 0", &[]).expect(1, &[" 60 failed"]).out;
    assert_eq!(out.matches("\n  WA  ").count(), 60);
    assert_eq!(out.matches("input: ").count(), 3);
    assert!(out.contains("left out the details of 57 more failures"));
    assert!(out.lines().count() < 60 + 20, "{out}");

    // A repeated crash does not use up the few.
    let command = "read n; case $n in [2-6]) echo oops >&2; exit 1; esac; echo 0";
    let shown = ["1.in", "| oops", "7.in", "of 5 more failures"];
    on_cases(8, command, &[]).expect(1, &shown);
}

#[test]
fn the_first_failure_with_a_small_input_keeps_its_details() {
    let crash = "echo oops >&2; exit 1";
    let some_crashes = format!("read n; case $n in [2-4]) {crash}; esac; echo 0");
    for (large, command, detailed, note) in [
        (1..=2, "echo 0".into(), "1 2 3", "of 5 more"),
        (1..=4, "echo 0".into(), "1 2 3 5", "of 4 more"),
        (1..=8, "echo 0".into(), "1 2 3", "of 5 more"),
        // As in our problems: a small sample, large cases, and then small ones.
        (2..=5, "echo 0".into(), "1 2 3", "of 5 more"),
        (2..=5, "echo 1".into(), "2 3 4 6", "of 3 more"),
        // As a repeated crash, it uses up none of the first few.
        (1..=2, some_crashes, "1 2 3 5", "of 4 more"),
        (1..=2, crash.into(), "1 3", "did not run 5 more"),
        (1..=8, crash.into(), "1", "did not run 5 more"),
    ] {
        let scratch = with_cases(8, ".", Scratch::new());
        for number in large.clone() {
            scratch.append(&format!("{number}.in"), &"more\n".repeat(99));
        }
        let seen = scratch.run(JUDGE, &["12851", "--cases", ".", "--cmd", &command]);
        let out = seen.expect(1, &[note]).out;
        let spared = if command == crash { 5 } else { 0 };
        let failed = 8 - spared - u32::from(command == "echo 1");
        assert!(out.ends_with(&format!(" {failed} failed\n")), "{out}");
        let messages = usize::from(command.contains(crash));
        assert_eq!(out.matches("oops").count(), messages, "{out}");
        let inputs = out.lines().filter_map(|line| line.strip_suffix(".in"));
        let numbers = Vec::from_iter(inputs.filter_map(|path| path.rsplit('/').next()));
        assert_eq!(numbers.join(" "), detailed, "{out}");
        for number in numbers {
            let is_shown = out.contains(&format!("/{number}.in\n       | {number}\n"));
            assert_eq!(is_shown, !large.contains(&number.parse().unwrap()), "{out}");
        }
    }
}

#[test]
fn what_the_program_printed_is_shown_where_no_difference_is() {
    for (ending, seconds, verdict) in [
        ("exit 1", "60", "RE"),
        ("sleep 600", "1", "TLE"),
        ("yes", "60", "WA"),
    ] {
        let command = format!("printf 'step \\033%s\\n' $(seq 99); {ending}");
        let shown = [verdict, "standard output:", r"| step \u{1b}12"];
        let seen = on_cases(1, &command, &["--time-limit", seconds]).expect(1, &shown);
        assert!(!seen.out.contains("}13"), "{}", seen.out);
    }
    for command in ["echo 2", "exit 1"] {
        let seen = on_cases(1, command, &[]).expect(1, &[]);
        assert!(!seen.out.contains("standard output"), "{}", seen.out);
    }
}

#[test]
fn an_unknown_setting_gets_one_warning_and_only_for_its_problem() {
    let scratch = Scratch::workspace();
    for name in ["typo", "clean"] {
        scratch.problem(name, "fn main() {}");
        scratch.sample(name, "1", "1");
    }
    scratch.setting("typo", "cheker = 'true'\nmine = { tags = ['bfs'] }");
    let known = "title = 'a'\nsource = 1697\ntrace-note = 'b'\none-search-per-case = true";
    scratch.setting("clean", &format!("{known}\nchecker = 'true'"));
    let warnings = [r#"warning: "cheker""#, r#"warning: "mine""#, "typo"];
    let seen = scratch.run(JUDGE, &["typo", "--cmd", "cat"]);
    assert_eq!(seen.expect(0, &warnings).err.lines().count(), 2);
    let seen = scratch.run(JUDGE, &["clean", "--cmd", "cat"]);
    assert_eq!(seen.expect(0, &[]).err, "");
}

/// Each case's answer is its input, which is its number.
fn with_cases(count: u32, folder: &str, scratch: Scratch) -> Scratch {
    for number in 1..=count {
        scratch.write(format!("{folder}/{number}.in"), format!("{number}\n"));
        scratch.write(format!("{folder}/{number}.out"), format!("{number}\n"));
    }
    scratch
}

fn on_cases(count: u32, command: &str, more: &[&str]) -> Seen {
    let call = ["12851", "--cases", ".", "--cmd", command];
    with_cases(count, ".", Scratch::new()).run(JUDGE, &[&call[..], more].concat())
}

#[test]
fn a_crate_that_always_crashes_gets_each_line_and_its_random_inputs() {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() { panic!() }");
    for role in ["generator", "brute-force"] {
        let path = format!("crates/one/examples/{role}.rs");
        scratch.write(path, "fn main() { println!(\"1\") }");
    }
    let scratch = with_cases(2, "testcases/one", scratch);
    let shown = ["one/1\n", "one/2\n", "one/random\n", " 3 failed"];
    scratch.run(JUDGE, &["--random", "1"]).expect(1, &shown);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let scratch = with_cases(1, "cases", Scratch::new());
    let (mut judge, gone) = (JUDGE.command(), scratch.path("gone"));
    judge.args(["12851", "--cases", "cases", "--cmd", "cat"]);
    let cause = format!("the temporary folder {}: No such file", gone.display());
    scratch
        .run_command(judge.env("TMPDIR", &gone))
        .expect(1, &["  FAIL ", &cause]);
}
