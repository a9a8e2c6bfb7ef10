//! The limits hold as they are given, whatever happens to the script meanwhile.
#![cfg(target_os = "linux")]

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

/// The script, on one case whose answer is 1.
fn script(scratch: &Scratch, seconds: &str, megabytes: &str, program: &str) -> Command {
    scratch.write("cases/a.in", "1");
    scratch.write("cases/a.out", "1");
    let mut command = JUDGE.command();
    command.args(["maze", "--cases", "cases", "--cmd", program]);
    command.args(["--time-limit", seconds, "--memory-limit", megabytes]);
    command.current_dir(scratch.path(""));
    command
}

fn judge(seconds: &str, megabytes: &str, program: &str) -> Seen {
    Seen::of(&mut script(&Scratch::new(), seconds, megabytes, program))
}

#[test]
fn a_limit_is_neither_more_nor_less_than_given() {
    // The system ends this after one second of processor time, however busy the machine is.
    let one_second = "ulimit -St 1; trap 'cat; exit' XCPU; while :; do :; done";
    judge("0.7", "64", one_second).expect(1, &["TLE", "the limit is 0.7 s"]);
    judge("1.5", "64", one_second).expect(0, &["AC"]);
    let fifty_megabytes = "dd if=/dev/zero of=/dev/null bs=50M count=1; cat";
    judge("60", "40", fifty_megabytes).expect(1, &["MLE", "the limit is 40 MB"]);
    judge("60", "60", fifty_megabytes).expect(0, &["AC"]);
}

#[test]
fn a_run_too_short_to_be_watched_is_held_to_its_limits() {
    judge("0.000001", "64", "echo 1").expect(1, &["TLE"]);
    judge("60", "1", "dd if=/dev/zero of=/dev/null bs=1M count=1; cat").expect(1, &["MLE"]);
}

#[test]
fn the_memory_limit_holds_under_a_wrapper() {
    let scratch = Scratch::new();
    let hog = "echo clue >&2; timeout 600 sh -c '(head -c 99000000 /dev/zero; sleep 20; touch late) | tail -n 1'";
    Seen::of(&mut script(&scratch, "60", "40", hog)).expect(1, &["MLE", "40 MB", "| clue"]);
    assert!(!scratch.path("late").exists(), "it was not stopped");
}

/// The size in KB that a shell line prints, where "unlimited" is the largest.
fn kilobytes(line: &str) -> u64 {
    let seen = Seen::of(Command::new("sh").args(["-c", line])).expect(0, &[]);
    seen.out.trim().parse().unwrap_or(u64::MAX)
}

fn half_of_the_machine() -> u64 {
    kilobytes("echo $(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) / 2048))")
}

/// No test can raise this, so each expects it where it is the lowest.
fn hard_stack_limit() -> u64 {
    kilobytes("ulimit -Hs")
}

/// A program that passes only with a stack of this size.
fn needing_a_stack_of(kilobytes: u64) -> String {
    let size = kilobytes.min(hard_stack_limit());
    format!("[ $(ulimit -s) = {size} ] && cat")
}

#[test]
fn the_stack_is_the_memory_limit_but_fits_the_machine() {
    judge("60", "40", &needing_a_stack_of(40 * 1024)).expect(0, &["AC"]);
    let fits = needing_a_stack_of(half_of_the_machine());
    judge("60", "4000000000", &fits).expect(0, &["AC"]);
}

/// Judges with a memory limit of 512 MB, from a shell that has run `ulimit CAP`.
fn under_a_cap(cap: &str, program: &str) -> Seen {
    let scratch = Scratch::new();
    let judge = script(&scratch, "60", "512", program);
    let mut capped = JUDGE.in_a_shell(&format!(r#"ulimit {cap}; exec "$0" "$@""#));
    Seen::of(capped.args(judge.get_args()).current_dir(scratch.path("")))
}

#[test]
fn a_cap_on_memory_leaves_room_for_the_stacks_of_threads() {
    for cap in ["-v 2000000", "-d 2000000"] {
        let seen = under_a_cap(cap, &needing_a_stack_of(62_500)).expect(0, &["AC"]);
        assert!(!seen.out.contains("stack"), "{}", seen.out);
    }
}

#[test]
fn a_crash_names_the_cap_that_cut_its_stack() {
    let crash = "kill -SEGV $$";
    let lowest = |kilobytes, note| match hard_stack_limit() < kilobytes {
        true => "ulimit -Hs cut the stack",
        false => note,
    };
    for (cap, kilobytes, note) in [
        ("-v 2000000", 62_500, "ulimit -v cut the stack to 61.0 MB"),
        ("-d 4000000", 125_000, "ulimit -d cut the stack to 122.1 MB"),
        ("-s 2048", 2048, "ulimit -Hs cut the stack to 2.0 MB"),
    ] {
        under_a_cap(cap, crash).expect(1, &["RE", "SIGSEGV", lowest(kilobytes, note)]);
    }
    let note = lowest(half_of_the_machine(), "this machine's memory cut the stack");
    judge("60", "4000000000", crash).expect(1, &[note]);
    let roomy = under_a_cap("-v 20000000", crash).expect(1, &["RE"]).out;
    assert_eq!(
        roomy.contains("stack"),
        hard_stack_limit() < 512 * 1024,
        "{roomy}"
    );
}

#[test]
fn only_a_signal_is_blamed_on_a_cut_stack() {
    let scratch = Scratch::new();
    let overflow = "fn down() -> u8 { std::hint::black_box(down()) } down();";
    for (main, code, blamed) in [
        (overflow, "exit code 134", [true, true]),
        // Only behind a shell can this code stand for a signal.
        ("std::process::exit(134)", "exit code 134", [false, true]),
        ("Vec::<u8>::new()[0];", "exit code 101", [false, false]),
        ("std::process::exit(-1)", "exit code 255", [false, false]),
    ] {
        scratch.write("mine.rs", format!("fn main() {{ {main} }}"));
        let [source, binary] = ["mine.rs", "mine.exe"].map(|name| scratch.path(name));
        Seen::of(Command::new("rustc").arg(&source).arg("-o").arg(&binary)).expect(0, &[]);
        let behind_a_shell = format!("{binary:?}; exit");
        let ways = [(source.to_str().unwrap(), "RE"), (&behind_a_shell, code)];
        for ((program, shown), is_blamed) in ways.into_iter().zip(blamed) {
            let out = under_a_cap("-s 2048", program).expect(1, &[shown]).out;
            assert_eq!(out.contains("cut the stack to 2.0 MB"), is_blamed, "{out}");
        }
    }
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let mut pauses = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(pauses.any(|()| holds()), "{what}");
}

/// Starts the script as a shell starts a job, and waits until the program has written the file `id`.
fn start_job(scratch: &Scratch, seconds: &str, program: &str) -> Child {
    let mut command = script(scratch, seconds, "64", program);
    // SAFETY: `signal` neither allocates nor locks. A background job may inherit these as ignored.
    unsafe {
        command.pre_exec(|| {
            for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGTSTP] {
                libc::signal(signal, libc::SIG_DFL);
            }
            Ok(())
        })
    };
    let job = command.stdout(Stdio::piped()).process_group(0).spawn();
    wait_until("the program starts", || {
        scratch.path("id").exists() && scratch.read("id").ends_with('\n')
    });
    job.unwrap()
}

fn send(signal: &str, target: &str) {
    let kill = format!("kill -s {signal} -- {target}");
    Seen::of(Command::new("sh").args(["-c", &kill])).expect(0, &[]);
}

fn wait_for_the_programs_end(scratch: &Scratch, what: &str) {
    let program = Path::new("/proc").join(scratch.read("id").trim());
    wait_until(what, || !program.exists());
}

#[test]
fn a_signal_to_the_script_ends_the_program() {
    // A terminal sends Ctrl-C and Ctrl-\ to the whole group; `kill` reaches only the script.
    for (signal, group) in [("INT", "-"), ("QUIT", "-"), ("KILL", "")] {
        let scratch = Scratch::new();
        let mut job = start_job(&scratch, "600", "setsid sleep 600 & echo $! >id; wait");
        send(signal, &format!("{group}{}", job.id()));
        assert!(!job.wait().unwrap().success());
        wait_for_the_programs_end(&scratch, signal);
    }
}

#[test]
fn ctrl_z_neither_lifts_a_limit_nor_counts_as_time() {
    for (then, verdict) in [
        ("ulimit -t 90; while :; do :; done", "TLE"),
        ("head -c 999000000 /dev/zero | tail -n 1 | sleep 90", "MLE"),
        ("cat", "AC"),
    ] {
        let scratch = Scratch::new();
        let program = format!("echo $$ >id; until [ -e paused ]; do sleep 0.05; done; {then}");
        let job = start_job(&scratch, "1", &program);
        let group = format!("-{}", job.id());
        send("TSTP", &group);
        scratch.write("paused", "");
        wait_for_the_programs_end(&scratch, then);
        if verdict == "AC" {
            // Longer than a program may wait.
            std::thread::sleep(Duration::from_millis(3500));
        }
        send("CONT", &group);
        let printed = testkit::text(&job.wait_with_output().unwrap().stdout);
        assert!(printed.contains(&format!("  {verdict} ")), "{printed}");
    }
}
