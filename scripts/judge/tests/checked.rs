//! `--checked` passes right programs, and names the faulty line of wrong ones.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));
const NOTE: &str = "note: these are not a judge's verdicts";

/// Judges the file as the maze, on two cases whose input and answer are 1.
fn judge(file: &str, source: &str, more: &[&str]) -> Seen {
    let scratch = Scratch::new();
    for name in ["a.in", "a.out", "b.in", "b.out"] {
        scratch.write(format!("cases/{name}"), "1");
    }
    scratch.write(file, source);
    scratch.run(
        JUDGE,
        &[&["maze", "--cases", "cases", "--cmd", file], more].concat(),
    )
}

/// C or C++ whose line 7 is `fault`. It gets there through many calls and after much debug output,
/// so the report's two ends do not name that line.
fn with_line_7(header: &str, fault: &str) -> String {
    format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        {header}
        int grid[3][3], after;
        __attribute__((noinline)) int work(int n, int depth) {{
            if (depth) return work(n, depth - 1) + after;
            {fault}
            return 1;
        }}
        int main() {{
            for (int i = 0; i < 99; i++) fprintf(stderr, "debug %d\n", i);
            printf("%d", work(getchar() - '0', 30));
        }}"#
    )
}

#[track_caller]
fn assert_found(file: &str, source: &str, cause: &str) {
    let place = format!("look at {file}:7\n");
    let shown = [
        "  RE ",
        cause,
        &place,
        "left out the details of 1 more failure",
        NOTE,
    ];
    judge(file, source, &["--checked"]).expect(1, &shown);
}

#[test]
#[ignore = "needs gcc and g++, with their sanitizers"]
fn a_bad_index_or_an_overflow_is_named_by_its_line_in_c_and_in_cpp() {
    for fault in [
        "after = grid[0][n + 2];",
        "after = grid[1][n - 2];",
        "int *volatile row = (int *) malloc(n * sizeof(int)); row[n] = 0;",
        "after = n + 2147483647;",
    ] {
        for file in ["mine.c", "mine.cpp"] {
            assert_found(file, &with_line_7("", fault), "");
        }
    }
    let no_address = with_line_7("", r#"sscanf("5", "%d", n);"#);
    assert_found("내 풀이.c", &no_address, "expects argument of type");
    assert_found("mine.cpp", &no_address, "expects argument of type");
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn a_misuse_of_the_library_or_of_new_is_named_by_its_line() {
    for fault in [
        "std::vector<bool> marks(n); marks[n] = true;",
        "std::vector<int> row(n); row.reserve(9); row[n] = 0;",
        "int *volatile row = new int[n]; row[n] = 0;",
    ] {
        let source = with_line_7("#include <vector>", fault);
        judge("mine.cpp", &source, &[]).expect(0, &["2 passed"]);
        assert_found("mine.cpp", &source, "");
    }
}

#[test]
#[ignore = "needs gcc and g++, with their sanitizers"]
fn a_missing_return_is_named_by_its_function() {
    let source = "#include <stdio.h>\nint solve() { puts(\"1\"); }\nint main() { solve(); }";
    let shown = ["  RE ", "without returning a value", "look at mine.cpp:2"];
    judge("mine.cpp", source, &["--checked"]).expect(1, &shown);
    // C allows it, as long as nobody uses the value.
    judge("mine.c", source, &["--checked"]).expect(0, &["mine.c:2:", "non-void"]);
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn a_right_program_passes_though_it_never_frees_or_frees_a_lot() {
    // The address checks hold freed memory back, and this is more than the maze may use.
    let churning = r#"#include <cstdio>
        #include <map>
        #include <vector>
        int *volatile leak;
        int main() {
            std::map<int, int> sums;
            for (int i = 0; i < 200000; i++) leak = new int(sums[i]);
            for (int i = 0; i < 512; i++) sums[0] += std::vector<char>(1 << 20, 1).at(sums[0]);
        #if defined ONLINE_JUDGE && defined BOJ
            printf("%d", sums[0] / 512);
        #endif
        }"#;
    let out = judge("mine.cpp", churning, &["--checked"])
        .expect(0, &["2 passed"])
        .out;
    assert_eq!(out.matches(NOTE).count(), 1, "{out}");
}

#[test]
#[ignore = "needs gcc, with its sanitizers"]
fn a_bare_inline_in_c_links_as_it_does_without_checks() {
    let source = r#"#include <stdio.h>
        int grid[9][9];
        inline int is_free(int r, int c) { return r >= 0 && c >= 0 && r < 9 && c < 9 && !grid[r][c]; }
        int main() {
            int count = 0;
            for (int c; (c = getchar()) != EOF;) count += is_free(c - '0', c - '0') + is_free(c, c);
            printf("%d", count);
        }"#;
    for options in [&[][..], &["--checked"]] {
        judge("mine.c", source, options).expect(0, &["2 passed"]);
    }
}

const FAULTY_RUST: [&str; 2] = [
    "fn main() {\nprintln!(\"{}\", std::hint::black_box(255u8) + 2) }",
    "fn main() {\ndebug_assert!(false); println!(\"1\") }",
];

#[test]
fn a_rust_file_gets_overflow_checks_and_debug_assertions() {
    for source in FAULTY_RUST {
        judge("mine.rs", source, &["--checked"]).expect(1, &["  RE ", "mine.rs:2:", NOTE]);
        assert!(!judge("mine.rs", source, &[])
            .expect(0, &[])
            .out
            .contains(NOTE));
    }
    let broken = judge("mine.rs", "broken", &["--checked"]).expect(1, &["build error"]);
    assert!(!broken.out.contains(NOTE), "{}", broken.out);
}

#[test]
fn the_raised_limits_are_said_once_before_the_first_case() {
    let right = r#"fn main() { println!("1") }"#;
    for (options, limits) in [
        ("--checked", "15 s and 1408 MB"),
        ("--checked --time-limit 9.5", "9.5 s and 1408 MB"),
    ] {
        let line = format!("  under --checked, each case may take {limits}\n  AC ");
        let options = Vec::from_iter(options.split(' '));
        let out = judge("mine.rs", right, &options).expect(0, &[&line]).out;
        assert_eq!(out.matches("may take").count(), 1, "{out}");
        assert!(out.find("may take") < out.find("AC"), "{out}");
    }
    assert!(!judge("mine.rs", right, &[]).out.contains("may take"));
}

#[test]
fn a_crate_is_checked_only_in_the_run_that_asks() {
    let scratch = Scratch::workspace();
    for (name, source) in ["a", "b"].into_iter().zip(FAULTY_RUST) {
        scratch.problem(name, source);
        scratch.sample(name, "1", "1");
    }
    for _ in 0..2 {
        let shown = ["a/src/main.rs:2:", "b/src/main.rs:2:", "0 passed, 2 failed"];
        let out = scratch.run(JUDGE, &["--checked"]).expect(1, &shown).out;
        assert_eq!(out.matches(NOTE).count(), 1, "{out}");
        scratch.run(JUDGE, &[]).expect(0, &["2 passed"]);
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn a_debug_macro_is_never_blamed() {
    let debug = r#"#define DEBUG fprintf(stderr, "%s:%d here\n  at %s:%d", __FILE__, __LINE__, __FILE__, __LINE__);"#;
    let source = |fault| with_line_7(debug, fault).replace("main() {", "main() { DEBUG");
    assert_found("mine.cpp", &source("after = grid[0][n + 2];"), "");
    let out = judge("mine.cpp", &source("return 2;"), &["--checked"])
        .expect(1, &["  WA "])
        .out;
    assert!(!out.contains("look at"), "{out}");

    // The first run leaves a file, so the second one gets to the next line.
    let two_faults =
        source("if (fopen(\"ran\", \"wx\")) after = grid[0][n + 2];\nafter = n + 2147483647;");
    let shown = ["look at mine.cpp:7\n", "look at mine.cpp:8\n"];
    let out = judge("mine.cpp", &two_faults, &["--checked"])
        .expect(1, &shown)
        .out;
    assert!(!out.contains("left out the details"), "{out}");
}

const BLAME: &str = "build error, caused by --checked";

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn a_build_error_blames_the_checks_only_if_they_cause_it() {
    let named_time = "#include <cstdio>\n#include <queue>\nint time[100001];
        int main() { printf(\"%d\", time[0] + 1); }";
    let by_reference = "#include <algorithm>\n#include <cstdio>
        struct Maze { static const int MOST = 1; };
        int main() { printf(\"%d\", std::min(getchar(), Maze::MOST)); }";
    for (source, mended) in [
        (named_time, named_time.replace("time", "seconds")),
        (by_reference, by_reference.replace("const", "constexpr")),
    ] {
        judge("mine.cpp", source, &[]).expect(0, &["2 passed"]);
        judge("mine.cpp", source, &["--checked"]).expect(1, &[BLAME, "0 passed, 1 failed"]);
        judge("mine.cpp", &mended, &["--checked"]).expect(0, &["2 passed"]);
    }
    let seen = judge("mine.cpp", "broken", &["--checked"]).expect(1, &["build error\n"]);
    assert_eq!(seen.err.matches("error:").count(), 1, "{}", seen.err);
}

#[test]
fn the_checks_get_the_blame_in_rust_too_and_no_error_is_shown_twice() {
    let only_checked = "fn main() { #[cfg(debug_assertions)] typo(); }";
    let scratch = Scratch::workspace();
    scratch.sample("one", "1", "1");
    for (source, is_blamed) in [(only_checked, true), ("fn main() { typo() }", false)] {
        scratch.problem("one", source);
        let as_a_crate = scratch.run(JUDGE, &["--checked"]);
        for seen in [as_a_crate, judge("mine.rs", source, &["--checked"])] {
            let Seen { out, err, .. } = seen.expect(1, &["build error"]);
            assert_eq!(out.contains(BLAME), is_blamed, "{out}");
            assert!(!(is_blamed && out.contains("edition")), "{out}");
            assert_eq!(err.matches("error[E0425]").count(), 1, "{err}");
        }
    }
}

#[test]
fn a_shell_command_cannot_be_checked() {
    for (command, shown) in [("cat", "a shell command"), ("mnie.cpp", "There is no file")] {
        let seen = JUDGE.run(&["maze", "--cmd", command, "--checked"]);
        assert_eq!(seen.expect(2, &["--checked", shown]).out, "");
    }
}
