//! The pages' commands work as a reader pastes them.

use crate::{page, plain_versions, XTASK};
use testkit::Scratch;

fn shell_blocks(page: &str) -> impl Iterator<Item = &str> {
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

/// Each program is wrong unless it is built and run with the options that the manual gives.
#[test]
#[ignore = "needs g++ and Java"]
fn a_line_that_compiles_by_hand_judges_only_what_it_has_built() {
    let cpp = "#include <cstdio>\nint main() {\n#ifdef ONLINE_JUDGE\nauto one = \"1\";\nputs(one);\n#endif\n}";
    let java = "public class Main {
        static int down(int n) { return n == 0 ? 1 : Math.min(1, down(n - 1)); }
        public static void main(String[] a) {
            System.out.println(down(200000) * \"가\".length() * Integer.getInteger(\"ONLINE_JUDGE\"));
        }
    }";
    let rust = r#"fn main() {
        let overflow = std::panic::catch_unwind(|| std::hint::black_box(255u8) + 1);
        println!("{}", u8::from(overflow.is_err()));
    }"#;
    let let_chain = r#"fn main() { if let Some(n) = Some(1) && n > 0 { println!("{n}") } }"#;
    let manual = page("scripts").1;
    for (start, file, source) in [
        ("g++ ", "mine.cpp", cpp),
        ("javac ", "Main.java", java),
        ("rustc --edition 2021 -O -C", "mine.rs", rust),
        ("rustc --edition 2024", "mine.rs", let_chain),
    ] {
        let line = manual.lines().find(|line| line.starts_with(start)).unwrap();
        let line = line.replace(
            "scripts/test.sh",
            "\"$0\" test --cases cases --time-limit 20",
        );
        // As with a compiler whose default is old. The last `-std` wins.
        let line = line.replace("g++ ", "g++ -std=gnu++98 ");
        let scratch = Scratch::new();
        scratch.write("cases/a.in", "1");
        scratch.write("cases/a.out", "1");
        let paste = |source: &str| {
            scratch.write(file, source);
            let mut shell = XTASK.in_a_shell(&line);
            // As on a machine whose own encoding is not UTF-8.
            shell.env("JAVA_TOOL_OPTIONS", "-Dfile.encoding=ISO-8859-1");
            testkit::Seen::of(shell.current_dir(scratch.path("")))
        };
        if file == "Main.java" {
            paste(&format!("package boj; {source}")).expect(1, &["  RE ", "main class Main"]);
        }
        paste(source).expect(0, &["1 passed"]);
        assert_eq!(paste("broken").expect(1, &["error"]).out, "");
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
    let paste = |start: &str| {
        let mut blocks = shell_blocks(&manual);
        let block = blocks.find(|block| block.starts_with(start)).unwrap();
        let block = block.replace("scripts/test.sh", "cargo xtask test");
        let mut shell = XTASK.in_a_shell(&block.replace("cargo xtask", "\"$0\""));
        shell.env("CARGO_MANIFEST_DIR", scratch.path(""));
        // As a user may have exported it. The recipe's path must still lead to the new build.
        shell.env("CARGO_TARGET_DIR", "elsewhere");
        testkit::Seen::of(shell.current_dir(scratch.path("")))
    };
    let judge = |source: &str| {
        scratch.write("crates/practice/src/main.rs", source);
        paste("cargo build --release -p practice")
    };
    paste("cargo xtask new practice").expect(0, &["Created crates/practice"]);
    scratch.sample("practice", "2 2\n11\n11\n", "3\n");

    let [.., (_, maze), (_, hide_and_seek)] = plain_versions();
    // Like most solutions, it takes for granted that there is a way out.
    let maze = maze.replace("-1\"", "\"");
    let shown = [
        "monster-maze/must-go-up",
        "20 random inputs",
        "1/1 cases pass",
    ];
    judge(&maze).expect(0, &shown);
    let bundle = scratch.read("elsewhere/submit/practice.rs");
    // It passes the crate's own case, so only the maze's can keep it from a bundle.
    let never_up = maze.replace("(-1, 0), ", "");
    judge(&never_up).expect(1, &["  WA ", "must-go-up.in"]);
    assert_eq!(scratch.read("elsewhere/submit/practice.rs"), bundle);
    assert_eq!(judge("broken").expect(101, &["error"]).out, "");
    // The scratch maze has 64 MB, and the template 256.
    let hungry = "fn main() { std::hint::black_box(vec![1u8; 100 << 20]); }";
    judge(hungry).expect(1, &["MLE", "the limit is 64 MB"]);

    scratch.write("mine.rs", hide_and_seek);
    let call = ["test", "12851", "--cmd", "mine.rs"];
    scratch.run(XTASK, &call).expect(0, &[]);

    paste("cargo xtask new practice").expect(2, &["exists"]);
    assert!(scratch
        .read("crates/practice/src/main.rs")
        .contains("black_box"));
}
