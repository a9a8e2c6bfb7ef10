//! Checkers that start with `cargo run`: which of them we build, and which are the user's own.

use crate::{printing, write_old, XTASK};
use testkit::Scratch;

/// A checker that accepts the output `n` if `condition` holds.
fn accepting(condition: &str) -> String {
    format!(
        r#"fn main() {{
            let arguments = Vec::from_iter(std::env::args().skip(1));
            let output = std::fs::read_to_string(&arguments[arguments.len() - 2]).unwrap();
            let n: u8 = output.trim().parse().unwrap();
            std::process::exit(if {condition} {{ 0 }} else {{ 1 }})
        }}"#
    )
}

/// Its solution prints 3, and its stored answer is 2.
fn problem(scratch: &Scratch, name: &str, checker: &str) {
    scratch.problem(name, &printing(3));
    scratch.setting(name, &format!("checker = {checker:?}"));
    scratch.sample(name, "1", "2");
}

fn package(name: &str) -> String {
    format!("[package]\nname = {name:?}\nedition = \"2021\"\n")
}

#[test]
fn two_crates_of_one_name_outside_the_workspace_judge_their_own_problems() {
    let scratch = Scratch::workspace();
    let command = "cargo run -q --release --manifest-path checker/Cargo.toml --";
    for (name, condition) in [("a", "n > 0"), ("b", "n % 2 == 0")] {
        problem(&scratch, name, command);
        let folder = format!("crates/{name}/checker");
        let manifest = package("checker") + "[workspace]";
        scratch.write(format!("{folder}/Cargo.toml"), manifest);
        scratch.write(format!("{folder}/src/main.rs"), accepting(condition));
    }
    for _ in 0..2 {
        scratch.run(XTASK, &["test", "a"]).expect(0, &["  AC "]);
        scratch.run(XTASK, &["test", "b"]).expect(1, &["  WA "]);
    }
}

#[test]
fn any_other_command_gets_the_callers_variables() {
    let scratch = Scratch::workspace();
    let unmoved = r#"std::env::var("CARGO_TARGET_DIR").unwrap() == "built"
        && std::env::var("CARGO_BUILD_BUILD_DIR").is_err()
        && std::env::current_exe().unwrap().ends_with("one/built/debug/examples/check")"#;
    scratch.write("crates/one/examples/check.rs", accepting(unmoved));
    for options in [
        "--target-dir built --example check",
        "--config build.jobs=1 --example check",
        "--example ${NAME-check}",
        "--example check 2>/dev/null",
        "--example check strict",
    ] {
        problem(&scratch, "one", &format!("cargo run --offline {options}"));
        scratch.run(XTASK, &["test"]).expect(0, &["1 passed"]);
    }
}

#[test]
fn each_plain_form_follows_its_source_whatever_the_date() {
    let scratch = Scratch::workspace();
    scratch.write("crates/lone/Cargo.toml", package("lone"));
    let with_a_default = package("many") + "default-run = \"usual\"";
    scratch.write("crates/many/Cargo.toml", with_a_default);
    let check = "one/examples/check";
    let forms = [
        ("run --quiet --release --example check --", check),
        ("run -qr  --example='check'", check),
        ("run --locked --offline --example check", check),
        ("-q run --frozen -j2 --keep-going --example check", check),
        ("--locked r -v --color never --example check", check),
        ("run --message-format short --example check", check),
        ("run --bin \"check\" -- strict", "one/src/bin/check"),
        ("run -qplone", "lone/src/main"),
        ("run -r -p many --", "many/src/bin/usual"),
        ("run --bin=many --package=many", "many/src/main"),
        ("run -p many --example check", "many/examples/check"),
    ];
    let write = |file: &str, condition: &str| {
        let path = format!("crates/{file}.rs");
        write_old(&scratch, &path, &accepting(condition));
    };
    forms.iter().for_each(|(_, file)| write(file, "n == 2"));
    for (options, file) in forms {
        problem(&scratch, "one", &format!("cargo {options}"));
        write(file, "n > 0");
        scratch.run(XTASK, &["test"]).expect(0, &["  AC "]);
        write(file, "n == 2");
        scratch.run(XTASK, &["test"]).expect(1, &["  WA "]);
    }
}

#[test]
fn a_plain_form_gets_its_arguments_folder_and_profile_as_under_cargo() {
    let scratch = Scratch::workspace();
    scratch.write("crates/shared/Cargo.toml", package("shared"));
    let condition = r#"arguments[1..4] == ["a b", "--", "2"] && arguments.len() == 7
        && arguments[0] == cfg!(debug_assertions).to_string()
        && std::env::current_dir().unwrap().ends_with("crates/one")
        && std::env::var("CARGO_MANIFEST_DIR").unwrap() == env!("CARGO_MANIFEST_DIR")"#;
    scratch.write("crates/shared/src/main.rs", accepting(condition));
    for start in ["-p shared -- true", "-p shared --release -- false"] {
        let command = format!("cargo run {start} 'a b' -- $((1 + 1))");
        problem(&scratch, "one", &command);
        scratch.run(XTASK, &["test"]).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_plain_form_is_built_with_its_features_and_profile() {
    let scratch = Scratch::workspace();
    let features = "\n[features]\ndefault = ['a']\na = []\nb = []\nc = []";
    scratch.write("crates/shared/Cargo.toml", package("shared") + features);
    let built_with = r#"[cfg!(feature = "a"), cfg!(feature = "b"), cfg!(feature = "c"), cfg!(debug_assertions)]
        .map(|on| u8::from(on).to_string()).concat() == arguments[0]
        && std::env::current_exe().unwrap().to_str().unwrap().contains("compiled")"#;
    scratch.write("crates/shared/src/main.rs", accepting(built_with));
    for options in [
        "-- 1001",
        "--features b -- 1101",
        "--features 'b c' --profile release -- 1110",
        "--no-default-features -qFc -F shared/b -- 0111",
        "--all-features --ignore-rust-version --timings -- 1111",
    ] {
        problem(&scratch, "one", &format!("cargo run -p shared {options}"));
        scratch.run(XTASK, &["test"]).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_locked_plain_form_leaves_a_stale_lock_file_alone() {
    let scratch = Scratch::workspace();
    scratch.write("crates/one/examples/check.rs", accepting("n > 0"));
    let stale = "version = 3\n";
    for (option, code, shown) in [
        ("--locked --offline", 1, "--locked was passed"),
        ("--frozen", 1, "--frozen was passed"),
        ("--offline", 0, "1 passed"),
    ] {
        problem(
            &scratch,
            "one",
            &format!("cargo run {option} --example check"),
        );
        scratch.write("Cargo.lock", stale);
        // A build of the solution would bring the file up to date first.
        let seen = scratch.run(XTASK, &["test", "one", "--cmd", "echo 3"]);
        seen.expect(code, &[shown]);
        assert_eq!(scratch.read("Cargo.lock") == stale, code == 1, "{option}");
    }
}

#[test]
fn checkers_of_one_name_judge_their_own_problems_at_the_same_time() {
    let scratch = Scratch::workspace();
    for (name, condition) in [("a", "n > 0"), ("b", "n % 2 == 0")] {
        problem(&scratch, name, "cargo -q run --offline --example check");
        let path = format!("crates/{name}/examples/check.rs");
        scratch.write(path, accepting(condition));
    }
    std::thread::scope(|scope| {
        for (name, code, verdict) in [("a", 0, "  AC "), ("b", 1, "  WA ")].repeat(3) {
            let scratch = &scratch;
            scope.spawn(move || scratch.run(XTASK, &["test", name]).expect(code, &[verdict]));
        }
    });
}

#[test]
fn cargos_settings_in_the_problems_folder_apply_to_the_build() {
    let scratch = Scratch::workspace();
    scratch.write("crates/shared/Cargo.toml", package("shared"));
    let condition = r#"n <= env!("MOST").parse().unwrap()"#;
    scratch.write("crates/shared/src/main.rs", accepting(condition));
    for (name, most, code, verdict) in [("a", 3, 0, "  AC "), ("b", 2, 1, "  WA ")] {
        problem(&scratch, name, "cargo run -p shared");
        let path = format!("crates/{name}/.cargo/config.toml");
        scratch.write(path, format!("env.MOST = '{most}'"));
        scratch.run(XTASK, &["test", name]).expect(code, &[verdict]);
    }
}

#[test]
fn a_call_that_names_no_one_program_fails_as_cargo_says() {
    let scratch = Scratch::workspace();
    scratch.write("crates/one/src/bin/check.rs", "fn main() {}");
    for (options, cause) in [
        ("--release --", "could not determine which binary"),
        ("--example check", "no example target named `check`"),
        ("-p other", "other"),
        ("--example x --bin check", "no example target named `x`"),
    ] {
        problem(&scratch, "one", &format!("cargo run {options}"));
        let parts = ["FAIL", "exit code 101", cause];
        scratch.run(XTASK, &["test"]).expect(1, &parts);
    }
}

#[test]
fn a_build_error_is_one_failure_with_the_compilers_message() {
    let scratch = Scratch::workspace();
    problem(&scratch, "one", "cargo run -q -r --example check --");
    scratch.write("testcases/one/second.in", "1");
    scratch.write("testcases/one/second.out", "2");
    let write = |source: &str| write_old(&scratch, "crates/one/examples/check.rs", source);
    write(&accepting("n > 0"));
    scratch.run(XTASK, &["bundle"]).expect(0, &["2/2 cases"]);
    write(&accepting("n == 2"));
    scratch.run(XTASK, &["bundle"]).expect(1, &["  WA "]);

    write(&accepting("typo"));
    let parts = ["one: the checker: build error", "cannot find value `typo`"];
    scratch.run(XTASK, &["bundle"]).expect(1, &parts);
    let seen = scratch.run(XTASK, &["test"]).expect(1, &parts);
    seen.expect(1, &["  FAIL ", "0 passed, 1 failed"]);
}

#[test]
fn another_run_may_build_while_a_checker_judges_and_does_not_replace_it() {
    let meanwhile = r#"std::env::set_current_dir("../..").is_ok() && n > 0
        && std::process::Command::new("sh").arg("meanwhile").status().unwrap().success()"#;
    // The other run replaces this checker's source with one that refuses, and builds that.
    let script = r#"[ -e refusing ] || exit 0
        mv refusing crates/one/examples/check.rs
        CARGO_MANIFEST_DIR="$PWD" "$TOOL" test | grep '0 passed, 2 failed'"#;
    let scratch = Scratch::workspace();
    problem(&scratch, "one", "cargo run -r --example check");
    scratch.write("testcases/one/second.in", "1");
    scratch.write("testcases/one/second.out", "2");
    scratch.write("crates/one/examples/check.rs", accepting(meanwhile));
    scratch.write("refusing", accepting("n == 2"));
    scratch.write("meanwhile", script);
    let seen = scratch.run_command(&mut XTASK.in_a_shell(r#"TOOL="$0" "$0" test"#));
    seen.expect(0, &["2 passed"]);
}
