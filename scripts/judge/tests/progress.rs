//! How builds are shown: the script's only on a terminal, and the alias's as Cargo is told to.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Read;
use std::os::fd::FromRawFd;
use std::os::unix::fs::symlink;
use std::process::Command;
use std::ptr::{null, null_mut};
use testkit::{root, Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

/// Cargo draws no bar for a build that is over at once.
const SLOW_BUILD: &str = "fn main() { std::thread::sleep(std::time::Duration::from_secs(1)) }";
const BAR: &str = "] ";

/// What the command writes to standard error, when that is a terminal.
fn on_a_terminal(mut command: Command) -> String {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the two pointers are to live numbers, and nothing else owns the new descriptors.
    let [mut ours, theirs] = unsafe {
        let failed = libc::openpty(&mut ours, &mut theirs, null_mut(), null(), null());
        assert_eq!(failed, 0);
        [ours, theirs].map(|descriptor| {
            libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
            File::from_raw_fd(descriptor)
        })
    };
    let reader = std::thread::spawn(move || {
        let mut bytes = Vec::new();
        // A terminal ends with an error, once its other side is closed.
        let _ = ours.read_to_end(&mut bytes);
        testkit::text(&bytes)
    });
    Seen::of(command.stderr(theirs)).expect(0, &[]);
    drop(command);
    reader.join().unwrap()
}

fn inside(scratch: &Scratch, mut command: Command) -> Command {
    command.current_dir(scratch.path(""));
    command.env("CARGO_TARGET_DIR", "built");
    command.env_remove("CARGO_TERM_PROGRESS_WHEN");
    command
}

fn assert_only_a_terminal_shows_the_build(
    scratch: &Scratch,
    folder: &str,
    call: impl Fn() -> Command,
) {
    let command = || inside(scratch, call());
    let change = || scratch.write(format!("{folder}/build.rs"), SLOW_BUILD);
    change();
    assert_eq!(Seen::of(&mut command()).expect(0, &[]).err, "");
    change();
    let shown = on_a_terminal(command());
    assert!(shown.contains(BAR), "{shown:?}");
    change();
    let mut unwanted = command();
    unwanted.env("CARGO_TERM_PROGRESS_WHEN", "never");
    assert_eq!(on_a_terminal(unwanted), "");
}

/// Our script and alias, around a tool that prints its arguments and exits with 2 if it has any.
fn with_a_small_tool(folder: &str, package: &str) -> Scratch {
    let scratch = Scratch::workspace();
    for path in [".cargo", "scripts/test.sh"] {
        scratch.copy(&root().join(path), path.as_ref());
    }
    let members = format!("{folder:?}");
    scratch.write(
        "Cargo.toml",
        scratch.read("Cargo.toml").replace("\"crates/*\"", &members),
    );
    let manifest = format!("[package]\nname = {package:?}\nedition = \"2021\"");
    scratch.write(format!("{folder}/Cargo.toml"), manifest);
    let main = r#"fn main() {
        assert!(std::env::var_os("CARGO_TERM_PROGRESS_WHEN").is_none_or(|when| when == "never"));
        let arguments = Vec::from_iter(std::env::args().skip(1));
        println!("{arguments:?}");
        std::process::exit(if arguments.is_empty() { 0 } else { 2 });
    }"#;
    scratch.write(format!("{folder}/src/main.rs"), main);
    scratch
}

#[test]
fn the_script_shows_its_own_build() {
    let scratch = with_a_small_tool("scripts/judge", "bfs-judge");
    let command = || {
        let mut command = Command::new("bash");
        command.arg("scripts/test.sh");
        command
    };
    assert_only_a_terminal_shows_the_build(&scratch, "scripts/judge", command);
    Seen::of(inside(&scratch, command()).args(["a b", "--", "--help"]))
        .expect(2, &[r#"["a b", "--", "--help"]"#]);
}

#[test]
fn the_script_runs_through_any_link() {
    let (scratch, elsewhere) = (
        with_a_small_tool("scripts/judge", "bfs-judge"),
        Scratch::new(),
    );
    symlink(scratch.path("scripts"), elsewhere.path("folder")).unwrap();
    symlink(scratch.path("scripts/test.sh"), elsewhere.path("direct")).unwrap();
    symlink("folder/test.sh", elsewhere.path("relative")).unwrap();
    symlink("relative", elsewhere.path("to a link")).unwrap();
    for link in ["direct", "folder/test.sh", "relative", "to a link"] {
        let mut bash = inside(&elsewhere, Command::new("bash"));
        Seen::of(bash.arg(link)).expect(0, &["[]"]);
    }
}

#[test]
fn only_a_link_to_the_script_itself_needs_readlink() {
    let scratch = with_a_small_tool("scripts/judge", "bfs-judge");
    // A function, so that only the script meets it. With CDPATH set, `cd` prints its folder.
    let line = r#"readlink() { return 1; }; export -f readlink
        CDPATH=. bash scripts/test.sh && cd scripts && bash test.sh"#;
    let mut bash = inside(&scratch, Command::new("bash"));
    Seen::of(bash.args(["-c", line])).expect(0, &["[]\n[]\n"]);
}

#[test]
fn the_script_says_when_its_own_build_must_wait() {
    let scratch = with_a_small_tool("scripts/judge", "bfs-judge");
    // Another build holds Cargo's lock until the script has said something.
    let line = r#"bash scripts/test.sh 2>alone && exec 9<built/debug/.cargo-lock && flock 9 || exit
        bash scripts/test.sh 2>said 9<&- &
        for _ in $(seq 600); do [ -s said ] || sleep 0.1; done
        flock -u 9 && wait $!"#;
    Seen::of(inside(&scratch, Command::new("sh")).args(["-c", line])).expect(0, &["[]\n[]\n"]);
    assert_eq!(scratch.read("alone"), "");
    let notice = "Waiting for another run's build to finish.\n";
    assert_eq!(scratch.read("said"), notice);
}

#[test]
fn the_alias_takes_cargos_own_flags() {
    let scratch = with_a_small_tool("scripts/xtask", "xtask");
    let cargo = |arguments: &[&str]| {
        Seen::of(inside(&scratch, Command::new(env!("CARGO"))).args(arguments))
    };
    let seen = cargo(&["xtask", "a b", "--", "--help"]).expect(2, &["Compiling xtask"]);
    assert_eq!(seen.out, "[\"a b\", \"--\", \"--help\"]\n");
    assert_eq!(cargo(&["-q", "xtask"]).expect(0, &[]).err, "");
    cargo(&["--config=profile.dev.opt-level=1", "xtask"]).expect(0, &["[optimized"]);
}

#[test]
fn a_quiet_alias_hides_the_bar_of_its_own_build() {
    let scratch = with_a_small_tool("scripts/xtask", "xtask");
    scratch.write("scripts/xtask/build.rs", SLOW_BUILD);
    let mut cargo = inside(&scratch, Command::new(env!("CARGO")));
    cargo.args(["-q", "xtask"]);
    assert_eq!(on_a_terminal(cargo), "");
}

#[test]
fn the_build_of_a_solution_is_shown_too() {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() { println!(\"1\") }");
    scratch.sample("one", "1", "1");
    assert_only_a_terminal_shows_the_build(&scratch, "crates/one", || {
        let mut command = JUDGE.command();
        command.env("CARGO_MANIFEST_DIR", scratch.path(""));
        command
    });
}
