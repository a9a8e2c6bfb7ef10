//! `--cmd FILE` builds and runs each language as Baekjoon does, under its limits.
#![cfg(unix)]

mod compilers;
mod java;
mod java_judges;
mod python;

use std::process::Command;
use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

/// It prints 1 only if it is optimised and both of Baekjoon's names are defined, and it needs `pow`.
const C: &str = r#"#include <math.h>
    #include <stdio.h>
    int main() {
        double n;
        scanf("%lf", &n);
    #if defined ONLINE_JUDGE && defined BOJ && defined __OPTIMIZE__ && !defined __STRICT_ANSI__
        printf("%.0f", pow(n, n));
    #endif
    }"#;
const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.println(1); } }";
const PYTHON: &str = "import queue\nprint(queue.Queue(1).maxsize)";

/// A workspace whose one problem has 20 s, 64 MB and one case, with the answer 1.
fn workspace() -> Scratch {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() {}");
    scratch.sample("one", "1", "1");
    scratch
}

fn judge(scratch: &Scratch, file: &str, source: impl AsRef<[u8]>, more: &[&str]) -> Seen {
    scratch.write(file, source);
    scratch.run(JUDGE, &[&["one", &format!("--cmd={file}")], more].concat())
}

/// Puts a script of this name before the real tools.
fn add_tool(scratch: &Scratch, name: &str, script: &str) {
    scratch.write("draft", format!("#!/bin/sh\n{script}"));
    // A file that this process has just written may still be open in another test's fork.
    let line = r#"mkdir -p tools && cp draft "tools/$1" && chmod +x "tools/$1""#;
    scratch
        .run_command(JUDGE.in_a_shell(line).arg(name))
        .expect(0, &[]);
}

/// Judges the file with the added tools, and with variables as a shell line sets them.
fn judge_with(scratch: &Scratch, variables: &str, file: &str) -> Seen {
    let line = format!(r#"{variables} PATH="$PWD/tools:$PATH" "$0" one --cmd "$1""#);
    scratch.run_command(JUDGE.in_a_shell(&line).arg(file))
}

/// For `judge_with`. `.ci/run` provides that JDK.
fn with_jdk_25() -> String {
    let javac = std::env::var("JAVAC_25").expect("set JAVAC_25 to the path of JDK 25's javac");
    Seen::of(Command::new(javac).arg("--version")).expect(0, &["javac 25"]);
    r#"PATH="${JAVAC_25%/*}:$PATH";"#.to_owned()
}

fn with_tool(scratch: &Scratch, name: &str, script: &str, file: &str) -> Seen {
    add_tool(scratch, name, script);
    judge_with(scratch, "", file)
}

#[test]
#[ignore = "needs gcc, g++, Java and Python"]
fn a_file_of_any_name_is_built_afresh_and_nothing_is_left_beside_it() {
    let c99 = format!("{C} int class[__STDC_VERSION__ == 199901 ? 1 : -1];");
    let cpp17 = format!("{C} static_assert(__cplusplus == 201703);");
    for (ending, source) in [
        ("c", &*c99),
        ("cpp", &cpp17),
        ("java", JAVA),
        ("py", PYTHON),
    ] {
        let (scratch, upper) = (workspace(), ending.to_uppercase());
        for name in ["-o", "@a", "내 풀이/it's $(숨바꼭질) 2", "내 풀이/queue"] {
            let saved = format!("\u{FEFF}{}\r\n", source.replace('\n', "\r\n"));
            judge(&scratch, &format!("{name}.{ending}"), saved, &[]).expect(0, &["1 passed"]);
        }
        let file = format!("내 풀이/MINE.{upper}");
        assert_eq!(
            judge(&scratch, &file, source, &[])
                .expect(0, &[])
                .err
                .lines()
                .count(),
            1
        );
        let shown = ["FAIL one: build error\n", "\n0 passed, 1 failed"];
        let messages = judge(&scratch, &file, "a mistake (", &[])
            .expect(1, &shown)
            .err;
        assert!(messages.matches(&file).count() > 1, "{messages}");
        assert_eq!(scratch.path("내 풀이").read_dir().unwrap().count(), 3);
        assert_eq!(
            scratch.path("built/compiled").read_dir().unwrap().count(),
            0
        );
    }
    for file in ["mine.cc", "mine.cxx"] {
        judge(&workspace(), file, &cpp17, &[]).expect(0, &["1 passed"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc, g++, Java and Python"]
fn the_limits_follow_from_the_problems_own_unless_the_call_gives_them() {
    let scratch = workspace();
    let manifest = scratch.read("crates/one/Cargo.toml");
    scratch.write("crates/one/Cargo.toml", manifest.replace("= 20", "= 0.125"));
    // Each takes a megabyte at a time if the input is 1, and else loops.
    let c = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nvoid *volatile kept;
        int main() { for (int n = getchar() == '1' ? 1 << 20 : 0;;) kept = n ? memset(malloc(n), 1, n) : 0; }";
    let rust = r#"fn main() {
        let is_hungry = std::io::read_to_string(std::io::stdin()).unwrap() == "1";
        loop { std::hint::black_box(vec![1u8; usize::from(is_hungry) << 20].leak()); }
    }"#;
    let java = "class Main { public static void main(String[] a) throws Exception {
        java.util.List<byte[]> kept = new java.util.ArrayList<>();
        for (boolean hungry = System.in.read() == '1';;) if (hungry) kept.add(new byte[1 << 20]);
    } }";
    let python =
        "hungry, kept = input() == '1', []\nwhile True:\n  if hungry: kept.append(b'1' * 2 ** 20)";
    for (file, source, checked, seconds, megabytes) in [
        ("a.rs", rust, None, "0.125", "64"),
        ("a.c", c, None, "0.125", "64"),
        ("a.cpp", c, None, "0.125", "64"),
        ("a.cpp", c, Some("--checked"), "1.875", "1152"),
        ("a.java", java, None, "1.25", "144"),
        ("a.java", java, Some("--checked"), "1.25", "144"),
        ("a.py", python, None, "2.375", "160"),
        ("a.py", python, Some("--checked"), "2.375", "160"),
    ] {
        let assert_stopped = |input, options: &str, limit: &str| {
            scratch.sample("one", input, "1");
            let options = Vec::from_iter(options.split_whitespace().chain(checked));
            let seen = judge(&scratch, file, source, &options);
            let out = seen.expect(1, &[&format!("the limit is {limit}")]).out;
            assert_eq!(out.contains("not a judge's verdicts"), megabytes == "1152");
        };
        assert_stopped("0", "", &format!("{seconds} s"));
        assert_stopped("1", "--time-limit 60", &format!("{megabytes} MB"));
        assert_stopped("0", "--time-limit 0.01 --memory-limit 999", "0.01 s");
        assert_stopped("1", "--time-limit 60 --memory-limit 50", "50 MB");
    }
}

#[test]
#[ignore = "needs gcc, g++, Java and Python"]
fn a_program_on_path_never_stands_in_for_the_file_of_its_name() {
    let rust = r#"fn main() { println!("1") }"#;
    for (file, source) in [
        ("a.c", C),
        ("a.cpp", C),
        ("a.rs", rust),
        ("a.java", JAVA),
        ("a.py", PYTHON),
    ] {
        let scratch = workspace();
        // Without such a file, the name is a command like any other.
        with_tool(&scratch, file, "echo 2", file).expect(1, &["  WA "]);
        scratch.write(file, source);
        judge_with(&scratch, "", file).expect(0, &["1 passed"]);
    }
}
