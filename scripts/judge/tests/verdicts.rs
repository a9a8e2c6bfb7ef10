//! Each verdict, with shell commands as the programs.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

fn judge_for(seconds: &str, input: &str, expected: &[u8], command: &str) -> Seen {
    let scratch = Scratch::new();
    scratch.write("my cases/a.b.in", input);
    scratch.write("my cases/a.b.out", expected);
    scratch.write("mine.sh", command);
    let call = ["monster-maze", "--cases", "my cases", "--cmd", "sh mine.sh"];
    scratch.run(JUDGE, &[&call[..], &["--time-limit", seconds]].concat())
}

fn judge(input: &str, expected: impl AsRef<[u8]>, command: &str) -> Seen {
    judge_for("60", input, expected.as_ref(), command)
}

#[test]
fn layout_that_judges_ignore_is_accepted() {
    for printed in ["1 2\n3", "1 2  \n3\t\n\n \n", "1 2\r\n3\r\n", "1 2\r3\r"] {
        judge(printed, "1 2\n3\n", "cat").expect(0, &["AC", "monster-maze/a.b", "1 passed"]);
    }
    for expected in [
        &b"\xEF\xBB\xBF7 \r\n\r\n"[..],
        b"\xFF\xFE7\0\r\0\n\0",
        b"\xFE\xFF\x007",
    ] {
        judge("7\n", expected, "cat").expect(0, &["AC"]);
    }
}

#[test]
fn line_breaks_and_leading_spaces_matter() {
    for printed in [
        "1 2",
        " 1\n2",
        "\n1\n2",
        "1\n\n2",
        "1\r\n\r\n2",
        "1",
        "1\n2\n3",
        "",
    ] {
        judge(printed, "1\n2\n", "cat").expect(1, &["WA", "0 passed, 1 failed"]);
    }
    judge("-", b"\xFE", r"printf '\377'").expect(1, &[r#""\xfe""#, r#""\xff""#]);
}

#[test]
fn a_wrong_answer_shows_the_difference_and_a_small_input() {
    let shown = [
        "line 2",
        r#"expected "2""#,
        r#""2\u{a0}\u{1b}[2J""#,
        "input:",
        "| 1",
    ];
    judge("1\n2\u{A0}\x1b[2J\n", "1\n2\n", "cat").expect(1, &shown);
    let long = "가".repeat(5000);
    let seen = judge(&format!("{long}x"), format!("{long}y"), "cat");
    assert!(seen.expect(1, &["가x\"", "가y\"", "a.b.in"]).out.len() < 1000);
    // The excerpt starts at a whole character, about 30 bytes before the difference.
    let shown = format!("\"…{}-x\"", "가".repeat(10));
    judge(&format!("{long}-x"), format!("{long}-y"), "cat").expect(1, &[&shown]);
}

#[test]
fn right_output_does_not_excuse_a_crash() {
    let command = "cat; seq 100000 >&2; exit 3";
    judge("1", "1", command).expect(1, &["RE", "exit code 3", "| 100000"]);
    judge("1", "1", "cat; kill -SEGV 0").expect(1, &["RE", "SIGSEGV"]);
}

#[test]
fn forced_colour_does_not_reach_a_program() {
    let scratch = Scratch::new();
    scratch.write("a.in", "1");
    scratch.write("a.out", "kept");
    let program = "echo $FORCE_COLOR $CLICOLOR_FORCE $MINE";
    let mut judge = JUDGE.command();
    judge.args(["maze", "--cases", ".", "--cmd", program]);
    judge.envs([
        ("FORCE_COLOR", "1"),
        ("CLICOLOR_FORCE", "1"),
        ("MINE", "kept"),
    ]);
    Seen::of(judge.current_dir(scratch.path(""))).expect(0, &["1 passed"]);
}

#[test]
fn a_hang_is_stopped() {
    judge_for("0.2", "1", b"1", "cat; sleep 600").expect(1, &["TLE", "the limit is 0.2 s"]);
    judge_for("0.2", "1", b"1", "yes >&2").expect(1, &["TLE"]);
}

#[test]
fn endless_output_is_stopped() {
    // Twice the expected megabyte, and 16 more.
    judge("1", "y".repeat(1 << 20), "yes").expect(1, &["WA", "stopped after printing 18.0 MB"]);
    judge("1", "y", "trap '' PIPE; yes; sleep 600").expect(1, &["WA", "stopped after printing"]);
}

#[test]
fn megabytes_in_and_out_do_not_deadlock() {
    let text = "1234567\n".repeat(1 << 20);
    judge(&text, &text, "tee /dev/stderr").expect(0, &["AC"]);
}

#[test]
fn every_failure_shows_standard_error() {
    judge("1", "2", "echo clue >&2; cat").expect(1, &["WA", "| clue"]);
    judge_for("1", "1", b"1", "echo clue >&2; sleep 600").expect(1, &["TLE", "| clue"]);
    assert!(!judge("1", "1", "echo clue >&2; cat")
        .expect(0, &[])
        .out
        .contains("clue"));
}

#[test]
fn waiting_is_not_work() {
    judge_for("1", "1", b"1", "sleep 1.2; cat").expect(0, &["AC"]);
    // It ends well before the cap of 50 limits, so only its waiting, past 3 limits, can stop it.
    judge_for("0.5", "1", b"1", "sleep 20; cat").expect(1, &["TLE", "waiting"]);
}

#[cfg(target_os = "linux")]
#[test]
fn work_counts_in_any_descendant() {
    let seen = judge_for("1", "1", b"1", "timeout 600 sh -c 'while :; do :; done'");
    assert!(!seen.expect(1, &["TLE"]).out.contains("waiting"));
}

#[test]
fn a_program_gets_utf8_without_a_mark() {
    for saved in [
        &b"\xEF\xBB\xBF7\n"[..],
        b"\xFF\xFE7\0\n\0",
        b"\xFE\xFF\x007\0\n",
    ] {
        let scratch = Scratch::new();
        scratch.write("a.in", saved);
        scratch.write("a.out", "7");
        scratch
            .run(JUDGE, &["maze", "--cases", ".", "--cmd", "cat"])
            .expect(0, &["1 passed"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_run() {
    let scratch = Scratch::new();
    let ids = scratch.path("ids");
    let start = format!("sleep 600 & echo $! >>{ids:?}; setsid sleep 600 & echo $! >>{ids:?}");
    judge_for("0.7", "1", b"1", &format!("{start}; wait")).expect(1, &["TLE"]);
    judge("1", "1", &format!("{start}; cat")).expect(0, &["AC"]);
    let alive = |id| std::path::Path::new(&format!("/proc/{id}")).exists();
    assert_eq!(
        scratch.read("ids").lines().map(alive).collect::<Vec<_>>(),
        [false; 4]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_the_programs_own() {
    // `tail` holds the whole of an endless line.
    judge("1", "1", "head -c 1000000000 /dev/zero | tail -n 1 | wc -l")
        .expect(1, &["MLE", "192 MB"]);
    // The runner holds this input, and the program does not.
    let seen = judge(&"1\n".repeat(20 << 20), "1", "echo 1").expect(0, &["AC"]);
    let before_unit = seen.out.split(" MB").next().unwrap();
    let megabytes: f64 = before_unit.rsplit(' ').next().unwrap().parse().unwrap();
    assert!((0.1..5.0).contains(&megabytes), "{megabytes}");
}

#[test]
fn a_pipe_gets_colour_only_when_it_is_forced_and_not_forbidden() {
    for (variables, has_colour) in [
        (&[][..], false),
        (&["CLICOLOR_FORCE"], true),
        (&["CLICOLOR_FORCE", "NO_COLOR"], false),
    ] {
        let mut command = JUDGE.command();
        command
            .args(["12851", "--cmd", "true"])
            .env_remove("NO_COLOR");
        command.envs(variables.iter().map(|name| (name, "1")));
        let out = Seen::of(&mut command).expect(1, &["WA"]).out;
        assert_eq!(out.contains('\x1b'), has_colour, "{variables:?}");
    }
}
