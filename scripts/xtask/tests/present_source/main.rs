//! What runs is the source as it stands, whatever its date and whatever else is built.
#![cfg(unix)]

mod cargo_checker;

use std::fs::{self, File};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;
use std::time::{Duration, SystemTime};
use testkit::{Scratch, Seen, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));
const MAIN: &str = "crates/one/src/main.rs";

fn printing(number: u8) -> String {
    format!("fn main() {{ println!(\"{number}\") }}")
}

/// A workspace whose problem has two cases, both with the answer 1.
fn workspace(main: &str) -> Scratch {
    let scratch = Scratch::workspace();
    scratch.problem("one", main);
    scratch.sample("one", "1", "1");
    scratch.write("testcases/one/second.in", "1");
    scratch.write("testcases/one/second.out", "1");
    scratch
}

/// As `mv` or an unzip leaves a file. All versions get one date, so only their contents differ.
fn write_old(scratch: &Scratch, path: &str, content: &str) {
    scratch.write(path, content);
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let file = File::open(scratch.path(path)).unwrap();
    file.set_modified(date).unwrap();
}

/// Swaps `common` for a library that compiles at once.
fn small_common(scratch: &Scratch, library: &str) {
    let manifest = "[package]\nname = \"bfs-common\"\nversion = \"0.1.0\"\nedition = \"2021\"
        [lib]\nname = \"common\"\n[features]\ntrace = []";
    scratch.write("crates/common/Cargo.toml", manifest);
    write_old(scratch, "crates/common/src/lib.rs", library);
}

/// Each build adds a line to the file `log`, and then runs the script `during-build`.
fn log_builds(scratch: &Scratch) {
    let rustc = r#"#!/bin/sh
        "$@" || exit
        [ "$3" = ___ ] || [ "$2" != --crate-name ] && exit
        echo "$3" >>log
        [ ! -e during-build ] || sh during-build"#;
    scratch.write("draft", rustc);
    // A file that this process has written may still be open in another test's fork.
    let mut install = Command::new("install");
    install.args(["draft", "wrapper"]);
    Seen::of(install.current_dir(scratch.path(""))).expect(0, &[]);
    let config = "build.rustc-workspace-wrapper = \"./wrapper\"";
    scratch.write(".cargo/config.toml", config);
}

#[test]
fn an_older_file_is_judged_wherever_the_solution_keeps_it() {
    let main = r#"mod inner;
        #[path = "../../../내 풀이.rs"] mod outer;
        mod linked;
        fn main() {
            println!("{}", 1 * inner::N * outer::N * linked::N * common::N * include!("n.txt"));
        }"#;
    let one = "pub const N: u8 = 1;";
    let files = [
        (MAIN, main),
        ("crates/one/src/inner.rs", one),
        ("내 풀이.rs", one),
        ("behind-a-link", one),
        ("crates/one/src/n.txt", "1"),
        ("crates/common/src/lib.rs", one),
    ];
    let scratch = workspace(main);
    small_common(&scratch, one);
    let link = scratch.path("crates/one/src/linked.rs");
    symlink(scratch.path("behind-a-link"), link).unwrap();
    for (path, right) in files {
        write_old(&scratch, path, right);
    }
    scratch.run(XTASK, &["test"]).expect(0, &["2 passed"]);
    for (path, right) in files {
        write_old(&scratch, path, &right.replace('1', "2"));
        scratch.run(XTASK, &["test"]).expect(1, &["got      \"2\""]);
        write_old(&scratch, path, right);
        scratch.run(XTASK, &["test"]).expect(0, &["2 passed"]);
    }
}

#[test]
fn trace_and_bundle_take_an_older_library() {
    let scratch = workspace("use common as _; fn main() {}");
    // With the first library, the second solution would not even compile.
    for (name, answer) in [("FIRST", "7"), ("SECOND", "8")] {
        small_common(&scratch, &format!("pub const {name}: u8 = {answer};"));
        let main = format!("fn main() {{ println!(\"{{}}\", common::{name}) }}");
        write_old(&scratch, MAIN, &main);
        scratch.sample("one", "1", answer);
        scratch.write("testcases/one/second.out", answer);
        let shown = format!("Answer:\n{answer}\n");
        scratch.run(XTASK, &["trace", "one"]).expect(0, &[&shown]);
        scratch
            .run(XTASK, &["bundle", "--stdout"])
            .expect(0, &[name]);
    }
}

#[test]
fn an_older_generator_brute_force_or_checker_is_taken() {
    let scratch = workspace(&printing(1));
    let checker = "checker = \"cargo run --quiet --release --example checker --\"";
    let write = |role: &str, source: &str| {
        write_old(&scratch, &format!("crates/one/examples/{role}.rs"), source)
    };
    let test = || scratch.run(XTASK, &["test", "--random", "1"]);
    write("generator", &printing(5));
    write("brute-force", &printing(1));
    test().expect(0, &["3 passed"]);
    write("generator", &printing(6));
    write("brute-force", &printing(2));
    test().expect(1, &[".in\n6\n", ".out\n2\n"]);

    scratch.setting("one", checker);
    write("checker", "fn main() {}");
    test().expect(0, &["3 passed"]);
    write("checker", "fn main() { std::process::exit(3) }");
    test().expect(1, &["the checker ended with exit code 3"]);
}

#[test]
fn older_data_of_a_build_script_is_taken_and_no_other_crate_is_built_for_it() {
    let main = r#"fn main() { println!("{}", env!("N").parse::<u8>().unwrap() * outside::n()) }"#;
    let library = r#"pub fn n() -> u8 { env!("N").parse().unwrap() }"#;
    let script = r#"fn main() {
        println!("cargo:rerun-if-changed=table.txt");
        println!("cargo:rustc-env=N={}", std::fs::read_to_string("table.txt").unwrap());
    }"#;
    let (scratch, outside) = (workspace(main), Scratch::new());
    let manifest = "[package]\nname = \"outside\"\nedition = \"2021\"\nbuild = \"make.rs\"";
    outside.write("Cargo.toml", manifest);
    outside.write("src/lib.rs", library);
    outside.write("make.rs", script);
    scratch.write("crates/one/build.rs", script);
    let dependency = format!("outside.path = '{}'", outside.path("").display());
    scratch.append("crates/one/Cargo.toml", &dependency);
    let test = |ours: &str, theirs: &str| {
        write_old(&scratch, "crates/one/table.txt", ours);
        write_old(&outside, "table.txt", theirs);
        scratch.run(XTASK, &["test", "one"])
    };
    log_builds(&scratch);
    test("1", "1").expect(0, &["2 passed"]);
    test("2", "1").expect(1, &["got      \"2\""]);
    test("2", "3").expect(1, &["got      \"6\""]);

    // It has no build script, but the published crate that it uses has one.
    scratch.append(".cargo/config.toml", "\nnet.offline = true");
    scratch.problem("two", &printing(1));
    scratch.append("crates/two/Cargo.toml", "crc32fast = \"1\"");
    scratch.sample("two", "1", "1");
    scratch.run(XTASK, &["test", "two"]).expect(0, &[]);
    test("1", "1").expect(0, &["2 passed"]);
    scratch.write("log", "");
    scratch.run(XTASK, &["test", "two"]).expect(0, &[]);
    assert_eq!(scratch.read("log"), "");
}

#[test]
fn a_build_by_hand_in_between_changes_nothing() {
    for config in ["", "build.build-dir = \"shared\""] {
        let scratch = workspace(&printing(1));
        scratch.write(".cargo/config.toml", config);
        scratch.run(XTASK, &["test"]).expect(0, &[]);
        fs::rename(scratch.path(MAIN), scratch.path("aside")).unwrap();
        scratch.write(MAIN, printing(2));
        let mut cargo = Command::new(env!("CARGO"));
        let seen = scratch.run_command(cargo.args(["run", "--release", "-p", "one"]));
        assert_eq!(seen.expect(0, &[]).out, "2\n");
        fs::rename(scratch.path("aside"), scratch.path(MAIN)).unwrap();
        scratch.run(XTASK, &["test"]).expect(0, &["2 passed"]);
    }
}

#[test]
fn a_file_that_is_swapped_during_its_build_is_built_again() {
    let scratch = workspace(&printing(1));
    log_builds(&scratch);
    write_old(&scratch, "wrong", &printing(2));
    scratch.write("during-build", format!("mv wrong {MAIN}; rm during-build"));
    scratch.run(XTASK, &["test"]).expect(0, &[]);
    scratch.run(XTASK, &["test"]).expect(1, &["got      \"2\""]);
}

#[test]
fn only_what_has_changed_is_built_and_no_source_is_touched() {
    let main = "fn main() { println!(\"{}\", common::N) }";
    let scratch = workspace(main);
    small_common(&scratch, "pub const N: u8 = 1;");
    log_builds(&scratch);
    for role in ["generator", "brute-force", "checker"] {
        scratch.write(format!("crates/one/examples/{role}.rs"), printing(1));
    }
    scratch.setting("one", "checker = \"cargo run -q -r --example checker\"");
    let built = || {
        scratch.write("log", "");
        let call = ["test", "--random", "1"];
        scratch.run(XTASK, &call).expect(0, &["3 passed"]);
        scratch.read("log")
    };
    assert_eq!(built(), "common\none\nchecker\ngenerator\nbrute_force\n");
    assert_eq!(built(), "");

    write_old(&scratch, MAIN, &format!("{main} // changed"));
    fs::set_permissions(scratch.path(MAIN), fs::Permissions::from_mode(0o444)).unwrap();
    let date = || scratch.path(MAIN).metadata().unwrap().modified().unwrap();
    let before = date();
    assert_eq!(built(), "one\n");
    assert_eq!(date(), before);
    let copies = scratch.path("built/compiled").read_dir().unwrap();
    assert_eq!(copies.count(), 0);
}

#[test]
fn checkouts_that_share_a_target_directory_get_their_own_verdicts() {
    let (right, wrong) = (workspace(&printing(1)), workspace(&printing(2)));
    let test = |checkout: &Scratch| {
        let mut command = XTASK.command();
        command.env("CARGO_MANIFEST_DIR", checkout.path(""));
        command.env("CARGO_TARGET_DIR", right.path("shared {by both}"));
        Seen::of(command.arg("test"))
    };
    for _ in 0..2 {
        test(&right).expect(0, &["2 passed"]);
        test(&wrong).expect(1, &["2 failed"]);
    }
}

/// A program that prints 1. The first time that it runs, it runs the script `meanwhile` too.
const INTERRUPTED: &str = r#"fn main() {
    if std::fs::rename("meanwhile", "started").is_ok() {
        assert!(std::process::Command::new("sh").arg("started").output().unwrap().status.success());
    }
    println!("1");
}"#;

/// Runs `"$TOOL" ARGUMENTS`, from a copy of the tool that `script` may replace.
fn interrupt(scratch: &Scratch, arguments: &str, script: &str) -> Seen {
    scratch.write("meanwhile", script);
    let line = format!("cp \"$0\" tool && ./tool {arguments} --time-limit 60 --memory-limit 2000");
    let seen = scratch.run_command(&mut XTASK.in_a_shell(&line));
    assert_eq!(scratch.read("started"), script);
    seen
}

#[test]
fn a_build_during_a_run_swaps_neither_the_program_nor_the_tool() {
    let scratch = workspace(INTERRUPTED);
    scratch.write("wrong", printing(2));
    let script = format!(
        "cp wrong {MAIN} && ./tool test | grep '0 passed, 2 failed' && cp tool new && mv new tool"
    );
    interrupt(&scratch, "test", &script).expect(0, &["2 passed"]);
}

#[test]
fn another_crates_brute_force_of_the_same_name_answers_no_input() {
    let scratch = workspace(&printing(1));
    scratch.problem("two", &printing(2));
    scratch.sample("two", "1", "2");
    scratch.write("crates/one/examples/generator.rs", INTERRUPTED);
    scratch.write("crates/one/examples/brute-force.rs", printing(1));
    for role in ["generator", "brute-force"] {
        scratch.write(format!("crates/two/examples/{role}.rs"), printing(2));
    }
    let other = "./tool test two --random 1";
    interrupt(&scratch, "test one --random 3", other).expect(0, &["5 passed"]);

    std::thread::scope(|scope| {
        for name in ["one", "two"].repeat(4) {
            let scratch = &scratch;
            let test = move || scratch.run(XTASK, &["test", name, "--random", "1"]);
            scope.spawn(move || test().expect(0, &[]));
        }
    });
}

#[test]
fn a_file_that_is_put_back_after_an_interrupted_build_is_built_again() {
    let scratch = workspace(&printing(1));
    write_old(&scratch, MAIN, &printing(1));
    scratch.run(XTASK, &["test"]).expect(0, &[]);
    write_old(&scratch, MAIN, &printing(2));
    // Cargo finishes, but the tool does not live to record it.
    let cargo = env!("CARGO");
    scratch.write(
        "draft",
        format!("#!/bin/sh\n'{cargo}' \"$@\"\n[ \"$1\" != build ] || kill -KILL $PPID"),
    );
    let line = r#"install draft cargo && CARGO=./cargo exec "$0" test"#;
    assert_eq!(scratch.run_command(&mut XTASK.in_a_shell(line)).code, None);
    write_old(&scratch, MAIN, &printing(1));
    scratch.run(XTASK, &["test"]).expect(0, &["2 passed"]);
}

#[test]
fn a_run_that_waits_for_anothers_build_says_so_once() {
    let scratch = workspace(&printing(1));
    log_builds(&scratch);
    // The first build starts a second run, and lasts until that has said something.
    let script = r#"rm during-build
        (CARGO_TARGET_DIR=built "$TOOL" test 2>said; touch ended) >second 2>&1 &
        for _ in $(seq 600); do [ -s said ] || sleep 0.1; done"#;
    scratch.write("during-build", script);
    let line = r#"TOOL="$0" "$0" test 2>first && until [ -e ended ]; do sleep 0.1; done"#;
    let seen = scratch.run_command(&mut XTASK.in_a_shell(line));
    seen.expect(0, &["2 passed"]);
    assert_eq!(scratch.read("first"), "");
    let notice = "Waiting for another run's build to finish.\n";
    assert_eq!(scratch.read("said"), notice);
    assert!(scratch.read("second").contains("2 passed"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_that_outlives_its_run_keeps_the_next_run_waiting() {
    let scratch = workspace(&printing(1));
    log_builds(&scratch);
    write_old(&scratch, MAIN, &printing(1));
    write_old(&scratch, "wrong", &printing(2));
    // The first build ends its run, and lasts until the second run has said something.
    let script = r#"rm during-build
        kill "$(cat first)"
        for _ in $(seq 600); do [ -s said ] || sleep 0.1; done"#;
    scratch.write("during-build", script);
    let first = r#"sh -c 'echo $$ >first; exec "$0" test' "$0" >/dev/null 2>&1"#;
    let line = format!(r#"{first}; mv wrong {MAIN}; "$0" test 2>said"#);
    let seen = scratch.run_command(&mut XTASK.in_a_shell(&line));
    seen.expect(1, &["got      \"2\""]);
    assert!(scratch.read("said").starts_with("Waiting for another"));
    scratch.run(XTASK, &["test"]).expect(1, &["got      \"2\""]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_daemon_that_a_build_leaves_behind_holds_no_lock() {
    let scratch = workspace(&printing(1));
    let daemon = "exec 3<&0; sleep 60 >/dev/null 2>&1 & echo $! >daemon";
    let cargo = env!("CARGO");
    let script = format!("#!/bin/sh\n[ $1 != build ] || {{ {daemon}; }}\nexec '{cargo}' \"$@\"");
    scratch.write("draft", script);
    let line = r#"install draft cargo && CARGO=./cargo "$0" test &&
        flock -n built/judged/*/.lock echo free; kill "$(cat daemon)""#;
    let seen = scratch.run_command(&mut XTASK.in_a_shell(line));
    seen.expect(0, &["2 passed, 0 failed\nfree\n"]);
}
