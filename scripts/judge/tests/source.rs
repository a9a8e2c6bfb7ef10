//! `--cmd mine.rs` judges the file as it is now.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

const RIGHT: &str = r#"fn main() { println!("1") }"#;

/// A workspace whose one problem has one case, with the answer 1.
fn workspace() -> Scratch {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() {}");
    scratch.sample("one", "1", "1");
    scratch
}

fn judge(scratch: &Scratch, command: &str) -> Seen {
    scratch.run(JUDGE, &["one", &format!("--cmd={command}")])
}

fn write_executable(scratch: &Scratch, path: &str, content: impl AsRef<[u8]>) {
    scratch.write(path, content);
    fs::set_permissions(scratch.path(path), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn an_older_binary_is_never_judged() {
    let scratch = workspace();
    // What compiling by hand leaves behind.
    write_executable(&scratch, "built/mine", "echo 1");
    scratch.write("mine.rs", RIGHT);
    judge(&scratch, "mine.rs").expect(0, &["1 passed, 0 failed"]);
    scratch.write("mine.rs", "fn main() { typo }");
    let shown = ["error[E0425]", "mine.rs:1:13", "FAIL one: build error"];
    judge(&scratch, "mine.rs")
        .expect(1, &shown)
        .expect(1, &["0 passed, 1 failed"]);
    scratch.write("mine.rs", RIGHT.replace('1', "2"));
    judge(&scratch, "mine.rs").expect(1, &["WA", "0 passed, 1 failed"]);
    assert_eq!(scratch.read("built/mine"), "echo 1");
    assert_eq!(
        scratch.path("built/compiled").read_dir().unwrap().count(),
        0
    );
}

#[test]
fn it_is_a_release_build_of_edition_2021_without_cargo() {
    let scratch = workspace();
    // `gen` is a keyword from 2024 on, and an array's `into_iter` gives values from 2021 on.
    let main = r#"fn main() {
        assert_eq!(option_env!("CARGO_MANIFEST_DIR"), None);
        let gen: u8 = [255].into_iter().next().unwrap();
        println!("{}", std::hint::black_box(gen) + 2);
    }"#;
    scratch.write("mine.rs", main);
    judge(&scratch, "mine.rs").expect(0, &["AC"]);
}

#[test]
fn a_build_error_names_the_way_to_crates_or_to_edition_2024_only_if_that_can_help() {
    let scratch = workspace();
    scratch.append("crates/one/Cargo.toml", "itertools.workspace = true\n");
    let (crates, edition) = ("`cargo xtask new practice`", "For edition 2024, see");
    for (main, way) in [
        (
            "use proconio::input; fn main() { input! { _n: u8 } }",
            crates,
        ),
        ("fn main() { itertools::min([1]); }", crates),
        ("extern crate proconio; fn main() {}", crates),
        (
            "fn main() { if let Some(n) = Some(1) && n > 0 {} }",
            edition,
        ),
        ("use common::Bfs; fn main() {}", crates),
        ("fn main() { io::stdin(); }", ""),
        ("use rand::random; fn main() {}", ""),
        ("fn main() { let n = 1 }", ""),
        ("use std::collection::VecDeque; fn main() {}", ""),
    ] {
        scratch.write("mine.rs", main);
        let out = judge(&scratch, "mine.rs")
            .expect(1, &["build error", way])
            .out;
        assert_eq!(
            out.lines().count(),
            3 + usize::from(!way.is_empty()),
            "{out}"
        );
    }
}

/// Generated submissions come in this form: a library with a start of its own.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_file_that_names_its_own_crate_type_is_run() {
    let scratch = workspace();
    let library = r#"#![crate_type = "cdylib"]
        #[no_mangle]
        unsafe extern "C" fn _start() {
            // The system calls write(1, "1", 1) and exit(0).
            std::arch::asm!(
                "syscall", "mov eax, 60", "xor edi, edi", "syscall",
                in("rax") 1, in("rdi") 1, in("rsi") b"1".as_ptr(), in("rdx") 1,
                options(noreturn)
            )
        }"#;
    scratch.write("mine.rs", library);
    judge(&scratch, "mine.rs").expect(0, &["1 passed"]);
}

#[test]
fn the_file_may_have_any_name_and_place() {
    let scratch = workspace();
    let outside = Scratch::new();
    let absolute = outside.path("a.b.rs").display().to_string();
    for name in [
        "12851.rs",
        "숨바꼭질 2.rs",
        "내 풀이/MINE.RS",
        "-o.rs",
        "@a.rs",
        "it's $(touch oops).rs",
        &absolute,
    ] {
        scratch.write(name, format!("\u{FEFF}{RIGHT}\r\n"));
        judge(&scratch, name).expect(0, &["1 passed"]);
    }
    judge(&scratch, "'숨바꼭질 2.rs'").expect(0, &["1 passed"]);
    // The home folder cannot move, since Cargo lives there.
    let home = std::env::home_dir().unwrap().canonicalize().unwrap();
    let up_to_the_root = "../".repeat(home.components().count());
    judge(&scratch, &format!("~/{up_to_the_root}{absolute}")).expect(0, &["1 passed"]);
    assert!(!scratch.path("oops").exists());
    assert_eq!(outside.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn two_runs_at_once_each_judge_their_own_file() {
    let scratch = workspace();
    scratch.write("testcases/one/second.in", "1");
    scratch.write("testcases/one/second.out", "1");
    // Each waits for the other, so both are compiled before either gets to its second case.
    for (own, other, answer) in [("a", "b", 1), ("b", "a", 2)] {
        let main = format!(
            r#"fn main() {{
                std::fs::write("{own}/ran", std::env::current_exe().unwrap().to_str().unwrap()).unwrap();
                while !std::path::Path::new("{other}/ran").exists() {{ std::thread::yield_now() }}
                println!("{answer}");
            }}"#
        );
        scratch.write(format!("{own}/mine.rs"), main);
    }
    std::thread::scope(|scope| {
        scope.spawn(|| judge(&scratch, "a/mine.rs").expect(0, &["2 passed"]));
        judge(&scratch, "b/mine.rs").expect(1, &["0 passed, 2 failed"]);
    });
    let [a, b] = ["a/ran", "b/ran"].map(|path| scratch.read(path));
    assert!(a != b && a.contains("/built/"), "{a} {b}");
}

#[test]
fn a_program_named_like_rust_still_runs() {
    let scratch = workspace();
    scratch.sample("one", "echo 1", "1");
    // Each runs its input as a script.
    for program in [
        b"#!/bin/sh\nsh # fn main".to_vec(),
        b"#! /bin/sh\nsh # fn main".to_vec(),
        b"sh".to_vec(),
        [fs::read("/bin/sh").unwrap(), b"fn main".to_vec()].concat(),
    ] {
        scratch.write("draft", program);
        // A file that this process has just written may still be open in another test's fork.
        judge(&scratch, "cp draft x.rs && chmod +x x.rs && sh").expect(0, &[]);
        judge(&scratch, "./x.rs").expect(0, &["AC"]);
    }
    scratch.write("mine.rs", "1");
    judge(&scratch, "cat mine.rs").expect(0, &["AC"]);
}

#[test]
fn rust_is_compiled_whatever_its_first_line_and_its_mode() {
    let scratch = workspace();
    for start in ["", "#![allow(unused)]\n"] {
        write_executable(&scratch, "x.rs", format!("{start}{RIGHT}"));
        judge(&scratch, "./x.rs").expect(0, &["AC"]);
    }
    scratch.write("y.rs", format!("#!/usr/bin/env rust-script\n{RIGHT}"));
    judge(&scratch, "./y.rs").expect(0, &["AC"]);
}

#[test]
fn it_is_spared_and_summed_up_like_any_command() {
    let scratch = workspace();
    for name in ["second", "beyond-statement-third"] {
        scratch.write(format!("testcases/one/{name}.in"), "1");
        scratch.write(format!("testcases/one/{name}.out"), "1");
    }
    // The shell's exit code for "not found", but no shell is involved.
    let main = r#"fn main() { eprintln!("oops"); std::process::exit(127) }"#;
    scratch.write("mine.rs", main);
    judge(&scratch, "mine.rs").expect(1, &["left out 1", "the details of 1 more failure"]);
}

#[test]
fn only_a_command_that_names_a_file_wrongly_gets_advice() {
    let scratch = workspace();
    write_executable(&scratch, "mine", "echo 1");
    scratch.write("mine.rs", RIGHT);
    for command in [
        "mnie.rs",
        "src/없는 파일.rs",
        "mine.rs --release",
        "a.py",
        "없는 파일.py",
        "없는 파일.cpp",
        "숨바꼭질(2).py",
        "it's.java",
        "Main.java",
    ] {
        let shown = ["FAIL", "There is no file /", &format!("/{command}\n")];
        judge(&scratch, command).expect(1, &shown);
    }
    for command in ["a.js", "./a.go", "mine"] {
        judge(&scratch, command).expect(1, &["C++, Java or Python", "node mine.js"]);
    }
    scratch.write("mine.py", "");
    scratch.write("내 풀이.py", "");
    for command in [
        "rustcc mine.rs",
        "pypy9 '내 풀이.py'",
        "./a.out",
        "./mine.exe",
        "python3.99 mine.py",
        "./1.0/run",
    ] {
        let out = judge(&scratch, command).expect(1, &["cannot run"]).out;
        assert_eq!(out.lines().count(), 4, "{out}");
    }
}
