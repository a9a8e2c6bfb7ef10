//! `--cmd FILE` builds and runs each language as Baekjoon does, under its limits.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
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
        let shown = ["FAIL one: build error\n0 passed, 1 failed"];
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

/// Puts a script of this name before the real tools.
fn with_tool(scratch: &Scratch, name: &str, script: &str, file: &str) -> Seen {
    let tool = format!("tools/{name}");
    scratch.write("draft", format!("#!/bin/sh\n{script}"));
    // A file that this process has just written may still be open in another test's fork.
    let line = format!(
        r#"mkdir tools; cp draft {tool}; chmod +x {tool}; PATH="$PWD/tools:$PATH" "$0" one --cmd {file}"#
    );
    scratch.run_command(&mut JUDGE.in_a_shell(&line))
}

#[test]
#[ignore = "needs gcc"]
fn old_c_compiles_under_a_compiler_that_refuses_it_by_default() {
    let scratch = workspace();
    let old = r#"int compare(int *a, int *b) { return *a - *b; }
        #include <stdlib.h>
        main() {
            int all[2], none = NULL;
            memset(all, 0, sizeof all);
            qsort(all, 2, sizeof(int), compare);
            if (none) return;
            printf("%d", all[1] + 1);
        }"#;
    scratch.write("mine.c", old);
    let strict = r#"PATH="${PATH#*:}" exec gcc -Werror=implicit-function-declaration -Werror=implicit-int \
        -Werror=int-conversion -Werror=incompatible-pointer-types -Werror=return-type "$@""#;
    with_tool(&scratch, "gcc", strict, "mine.c").expect(0, &["1 passed", "warning", "memset"]);
}

#[test]
fn a_compilers_messages_stay_text_and_its_run_has_a_bound() {
    let scratch = workspace();
    scratch.write("mine.cpp", "");
    with_tool(&scratch, "g++", r"printf '\033[2J' >&2; exit 1", "mine.cpp")
        .expect(1, &[r"\u{1b}[2J", "build error"]);
    with_tool(&scratch, "g++", "yes", "mine.cpp")
        .expect(1, &["FAIL one: the compiler printed too much"]);
}

#[test]
fn a_missing_compiler_or_interpreter_is_one_failure_that_names_it() {
    let scratch = workspace();
    fs::create_dir(scratch.path("tools")).unwrap();
    let assert_misses = |file: &str, tool: &str| {
        scratch.write(file, "");
        let mut command = JUDGE.command();
        command
            .args(["one", "--cmd", file])
            .env("PATH", scratch.path("tools"));
        let shown = format!("one\n  FAIL one: cannot find {tool}: ");
        scratch
            .run_command(&mut command)
            .expect(1, &[&shown, "PATH\n0 passed, 1 failed"]);
    };
    for (file, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.py", "python3"),
    ] {
        assert_misses(file, tool);
    }
    symlink(which::which("true").unwrap(), scratch.path("tools/javac")).unwrap();
    assert_misses("a.java", "java");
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Java"]
fn the_maze_gives_java_room_for_its_garbage_but_no_more_than_baekjoon() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1");
    scratch.write("cases/a.out", "1");
    for (kept, code, shown) in [(1, 0, "1 passed"), (800, 1, "the limit is 400 MB")] {
        let garbage = format!(
            "byte[][] kept = new byte[{kept}][];
            for (int i = 0; i < 2048; i++) kept[i % kept.length] = new byte[1 << 20]; System"
        );
        scratch.write("mine.java", JAVA.replace("System", &garbage));
        let call = "maze --cases cases --cmd mine.java --time-limit 60";
        scratch
            .run(JUDGE, &Vec::from_iter(call.split(' ')))
            .expect(code, &[shown]);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_runs_with_baekjoons_flags() {
    // It asks for the sizes of its heap and stack, since filling them could outlast the time limit.
    let main = r#"class Main {
        static String option(String name) {
            return java.lang.management.ManagementFactory
                .getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)
                .getVMOption(name).getValue();
        }
        public static void main(String[] a) {
            boolean asOnBaekjoon = Long.parseLong(option("MaxHeapSize")) == 1920L << 20
                && Long.parseLong(option("InitialHeapSize")) == 1024L << 20
                && Long.parseLong(option("ThreadStackSize")) == 512 << 10
                && option("UseSerialGC").equals("true")
                && "가".length() == 1 && "가".getBytes().length == 3;
            if (asOnBaekjoon) System.out.println(Integer.getInteger("ONLINE_JUDGE") * Integer.getInteger("BOJ"));
        }
    }"#;
    let (scratch, mut command) = (workspace(), JUDGE.command());
    scratch.write("Main.java", main);
    // As on a machine whose own encoding is not UTF-8.
    command.env("JAVA_TOOL_OPTIONS", "-Dfile.encoding=ISO-8859-1");
    scratch
        .run_command(command.args(["one", "--cmd", "Main.java"]))
        .expect(0, &["1 passed"]);
}

#[test]
#[ignore = "needs Java"]
fn a_java_class_is_main_or_solution_however_the_file_is_saved() {
    let (scratch, solution) = (workspace(), JAVA.replace("Main", "Solution"));
    let commented = format!("// 숨바꼭질 똠\n{JAVA}");
    let utf16 = ["\u{FEFF}", &commented].concat();
    for source in [
        encoding_rs::EUC_KR.encode(&commented).0.to_vec(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        solution.replace("public class", "class").into(),
        format!(
            "/*\n{JAVA}\n*/ {}",
            solution.replace(" class", " final\nclass")
        )
        .into(),
        format!("// {solution}\n{JAVA} class Solution {{}}").into(),
    ] {
        judge(&scratch, "숨바꼭질 2.java", source, &[]).expect(0, &["1 passed"]);
    }
    for source in [
        format!("package boj; {JAVA}"),
        format!("package swea; {solution}"),
        JAVA.replace("Main", "Maze"),
        JAVA.replace("Main", "MySolution"),
        JAVA.replace("public class Main", "class Maze"),
        format!("{JAVA} public class Pair {{}}"),
        String::new(),
    ] {
        let rule = "FAIL one: the class must be Main, or Solution";
        let seen = judge(&scratch, "Maze.java", source, &[]).expect(1, &[rule]);
        assert_eq!(
            [seen.out, seen.err].map(|text| text.lines().count()),
            [3, 1]
        );
    }
    let broken = solution.replace("(1)", "(typo)");
    judge(&scratch, "swea.java", broken, &[]).expect(1, &["\nswea.java:1: error", "build error"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn python_as_a_command_keeps_the_problems_own_limits() {
    let scratch = workspace();
    let hungry = "kept = b'1' * (80 << 20)\nprint(1)";
    let judge = |command| scratch.run(JUDGE, &["one", "--cmd", command]);
    scratch.write("draft", format!("#!/usr/bin/env python3\n{hungry}"));
    judge("cp draft mine.py && chmod +x mine.py && cat").expect(0, &[]);
    for command in ["./mine.py", "python3 mine.py"] {
        judge(command).expect(1, &["MLE", "the limit is 64 MB"]);
    }
    judge("mine.py").expect(0, &["1 passed"]);
    // As on a disk shared with Windows, where every file is executable.
    scratch.write("plain.py", hungry);
    fs::set_permissions(scratch.path("plain.py"), fs::Permissions::from_mode(0o755)).unwrap();
    judge("./plain.py").expect(0, &["1 passed"]);
}
