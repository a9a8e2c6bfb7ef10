//! The pages' commands work as a reader pastes them.

use crate::{failures, page, plain_versions, XTASK};
use std::fs;
use std::process::Command;
use testkit::{Scratch, Seen};

pub fn shell_blocks(page: &str) -> impl Iterator<Item = &str> {
    let starts = page.split("```sh\n").skip(1);
    starts.map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn the_recipe_on_each_page_judges_a_readers_file_from_a_bare_folder() {
    let mut pages = plain_versions().to_vec();
    let last_plain = pages[3].1.clone();
    pages.extend(["", "scripts"].map(|folder| (page(folder).1, last_plain.clone())));
    for (page, source) in pages {
        let mut blocks = shell_blocks(&page);
        let recipe = blocks.find(|block| block.contains("mine.rs")).unwrap();
        let call = recipe.strip_prefix("scripts/test.sh").unwrap();
        let scratch = Scratch::new();
        scratch.write("mine.rs", source);
        let call = Vec::from_iter(["test"].into_iter().chain(call.split_whitespace()));
        scratch
            .run(XTASK, &call)
            .expect(0, &["/sample", " 0 failed"]);
    }
}

/// A folder with one case, whose answer is 1, and a way to paste `recipe` after writing a file.
pub fn reader_of(recipe: &str) -> impl Fn(&str, &str) -> Seen {
    let recipe = recipe.replace("scripts/test.sh", "\"$0\" test --cases cases");
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1");
    scratch.write("cases/a.out", "1");
    move |file, source| {
        scratch.write(file, source);
        let mut shell = XTASK.in_a_shell(&recipe);
        // As on a machine whose own encoding is not UTF-8.
        shell.env("JAVA_TOOL_OPTIONS", "-Dfile.encoding=ISO-8859-1");
        Seen::of(shell.current_dir(scratch.path("")))
    }
}

/// The first line of the manual, or else of the page on failures, that starts like this.
pub fn line_starting(start: &str) -> String {
    let pages = page("scripts").1 + &failures().1;
    let line = pages.lines().find(|line| line.starts_with(start));
    line.expect(start).to_owned()
}

/// C and C++ that prints 1 only if both of Baekjoon's names are defined, and links only with `pow`.
pub const NEEDS_BOTH_NAMES: &str = r#"#include <math.h>
    #include <stdio.h>
    int main() {
        double n;
        scanf("%lf", &n);
    #if defined ONLINE_JUDGE && defined BOJ && defined __OPTIMIZE__
        printf("%.0f", pow(n, n));
    #endif
    }"#;

/// Each program is wrong unless it is built and run with the options that the page gives.
#[test]
#[ignore = "needs gcc and g++"]
fn a_line_that_compiles_by_hand_judges_only_what_it_has_built() {
    let cpp = format!("{NEEDS_BOTH_NAMES} auto needs_a_new_standard = 1;");
    let c = format!("{NEEDS_BOTH_NAMES} void needs_c99() {{ for (int i = 0; i < 1; i++); }}");
    let rust = r#"fn main() {
        let overflow = std::panic::catch_unwind(|| std::hint::black_box(255u8) + 1);
        println!("{}", u8::from(overflow.is_err()));
    }"#;
    let let_chain = r#"fn main() { if let Some(n) = Some(1) && n > 0 { println!("{n}") } }"#;
    for (start, file, source) in [
        ("g++ -std=gnu++17 -O2", "mine.cpp", &*cpp),
        ("gcc ", "mine.c", &c),
        ("rustc --edition 2021 -O -C", "mine.rs", rust),
        ("rustc --edition 2024", "mine.rs", let_chain),
    ] {
        // As with a compiler whose default is old. The last `-std` wins.
        let line = line_starting(start).replace("g++ ", "g++ -std=gnu++98 ");
        let line = line.replace("gcc ", "gcc -std=gnu89 ");
        let paste = reader_of(&format!("{line} --time-limit 20"));
        paste(file, source).expect(0, &["1 passed"]);
        assert_eq!(paste(file, "broken").expect(1, &["error"]).out, "");
    }
}

#[test]
#[ignore = "needs Java"]
fn the_java_recipe_runs_as_baekjoon_does_and_judges_no_older_class() {
    // It asks for the sizes of its heap and stack, since filling them could outlast the time limit.
    let main = r#"class Main {
        static String option(String name) {
            return java.lang.management.ManagementFactory
                .getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)
                .getVMOption(name).getValue();
        }
        public static void main(String[] a) {
            boolean asOnBaekjoon = Long.parseLong(option("MaxHeapSize")) == 1920L << 20
                && Long.parseLong(option("ThreadStackSize")) == 512 << 10
                && option("UseSerialGC").equals("true")
                && "가".length() == 1 && "가".getBytes().length == 3;
            if (asOnBaekjoon) System.out.println(Integer.getInteger("ONLINE_JUDGE") * Integer.getInteger("BOJ"));
        }
    }"#;
    let manual = page("scripts").1;
    let recipe = shell_blocks(&manual).find(|block| block.contains("javac"));
    let (recipe, solution) = (recipe.unwrap(), main.replace("Main", "Solution"));
    let paste = reader_of(recipe);
    for other in [&solution, &format!("package boj; {main}"), ""] {
        paste("Main.java", main).expect(0, &["1 passed"]);
        paste("Main.java", other).expect(1, &["  RE ", "main class Main"]);
    }
    assert_eq!(paste("Main.java", "broken").expect(1, &["error"]).out, "");
    let paste = reader_of(&recipe.replace("Main", "Solution"));
    paste("Solution.java", &solution).expect(0, &["1 passed"]);
}

#[test]
fn python_gets_the_same_time_on_both_pages() {
    for folder in ["", "scripts"] {
        assert!(page(folder).1.contains("mine.py\" --time-limit 10"));
    }
}

#[test]
fn a_picture_is_drawn_in_a_folder_without_a_target_directory() {
    for folder in ["", "scripts"] {
        let page = page(folder).1;
        let mut calls = page
            .lines()
            .filter_map(|line| line.strip_prefix("cargo xtask "));
        let call = calls.find(|call| call.contains("--svg")).unwrap();
        let scratch = Scratch::new();
        let cases = "testcases/boj-12851";
        scratch.copy(&testkit::our_copy().join(cases), cases.as_ref());
        scratch
            .run(XTASK, &Vec::from_iter(call.split(' ')))
            .expect(0, &[]);
        assert!(scratch.read("mine.svg").contains("<svg"));
    }
}

#[test]
fn a_crate_for_practice_is_judged_as_the_maze_and_only_once_it_builds() {
    let scratch = Scratch::workspace();
    for problem in ["monster-maze", "boj-12851"] {
        scratch.problem(problem, "use proconio as _; fn main() {}");
        let manifest = format!("crates/{problem}/Cargo.toml");
        scratch.append(&manifest, "fastrand.workspace = true\n");
        for path in [
            format!("testcases/{problem}"),
            format!("crates/{problem}/examples"),
        ] {
            scratch.copy(&testkit::our_copy().join(&path), path.as_ref());
        }
    }
    let manual = page("scripts").1;
    let host = Seen::of(Command::new("rustc").arg("--print=host-tuple")).out;
    let paste = |start: &str| {
        let mut blocks = shell_blocks(&manual);
        let block = blocks.find(|block| block.starts_with(start)).unwrap();
        let block = block.replace("scripts/test.sh", "cargo xtask test");
        let mut shell = XTASK.in_a_shell(&block.replace("cargo xtask", "\"$0\""));
        shell.env("CARGO_MANIFEST_DIR", scratch.path(""));
        // Neither may matter, though each moves Cargo's binaries.
        shell.env("CARGO_BUILD_TARGET", host.trim());
        shell.env("CARGO_TARGET_DIR", "elsewhere");
        Seen::of(shell.current_dir(scratch.path("")))
    };
    let judge = |source: &str| {
        scratch.write("crates/practice/src/main.rs", source);
        paste("cargo xtask bundle practice")
    };
    paste("cargo xtask new practice").expect(0, &["Created crates/practice"]);
    scratch.sample("practice", "2 2\n11\n11\n", "3\n");

    let [.., (_, maze), (_, hide_and_seek)] = plain_versions();
    // Like most solutions, it takes for granted that there is a way out.
    let maze = maze.replace("-1\"", "\"");
    // It passes the crate's own case, so only the maze's can catch it.
    scratch.write("older.rs", maze.replace("(-1, 0), ", ""));
    judge(&maze).expect(0, &["monster-maze/must-go-up", "20 random inputs"]);
    assert!(scratch.read("mine.bundle.rs").contains("(-1, 0), "));
    fs::rename(
        scratch.path("older.rs"),
        scratch.path("crates/practice/src/main.rs"),
    )
    .unwrap();
    paste("cargo xtask bundle practice").expect(1, &["  WA ", "must-go-up.in"]);
    assert_eq!(judge("broken").expect(1, &["error"]).out, "");
    assert_eq!(scratch.read("mine.bundle.rs"), "");
    // The scratch maze has 64 MB, and the template 256.
    let hungry = "fn main() { std::hint::black_box(vec![1u8; 100 << 20]); println!(\"3\") }";
    judge(hungry).expect(1, &["MLE", "the limit is 64 MB"]);

    scratch.write("mine.rs", hide_and_seek);
    let call = ["test", "12851", "--cmd", "mine.rs"];
    scratch.run(XTASK, &call).expect(0, &[]);

    paste("cargo xtask new practice").expect(2, &["exists"]);
    assert!(scratch
        .read("crates/practice/src/main.rs")
        .contains("black_box"));
}
