//! Our pages agree with the product: their pictures, code, tables, quoted traces and links.

use pulldown_cmark::{Event, Parser, Tag};
use std::fs;
use std::path::PathBuf;
use testkit::{old_rustc, root, Scratch, Tool, OUR_PROBLEMS};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// The folder, and the text of its README.
fn page(folder: &str) -> (PathBuf, String) {
    let folder = root().join(folder);
    let text = fs::read_to_string(folder.join("README.md")).unwrap();
    (folder, text)
}

fn pages() -> Vec<(PathBuf, String)> {
    let problems = OUR_PROBLEMS.map(|problem| page(&format!("crates/{problem}")));
    let others = [
        "",
        "scripts",
        "scripts/baselines",
        "scripts/testkit",
        "crates/common",
    ];
    [&problems[..], &others.map(page)].concat()
}

#[test]
fn pictures_are_up_to_date() {
    let scratch = Scratch::new();
    for problem in OUR_PROBLEMS {
        let path = format!("crates/{problem}/sample.svg");
        let call = ["trace", problem, "--svg", "new.svg"];
        scratch.run(XTASK, &call).expect(0, &[]);
        assert!(
            fs::read_to_string(root().join(&path)).unwrap() == scratch.read("new.svg"),
            "run: cargo xtask trace {problem} --svg {path}"
        );
    }
}

#[test]
fn quoted_traces_are_up_to_date() {
    let mut checked = 0;
    for (folder, page) in pages() {
        for quote in page.split("```console\n$ cargo xtask ").skip(1) {
            let (call, rest) = quote.split_once('\n').unwrap();
            let printed = XTASK
                .run(&call.split(' ').collect::<Vec<_>>())
                .expect(0, &[])
                .out;
            assert_eq!(printed, rest.split("```").next().unwrap(), "in {folder:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// Each problem's page, with the source of its plain version.
fn plain_versions() -> [(String, String); 4] {
    OUR_PROBLEMS.map(|problem| {
        let (folder, page) = page(&format!("crates/{problem}"));
        let example = folder.join(format!("examples/{problem}-plain.rs"));
        (page, fs::read_to_string(example).unwrap())
    })
}

#[test]
fn a_page_quotes_its_plain_version_as_it_is() {
    let unindented = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for (page, source) in plain_versions() {
        let blocks = page.split("```rust\n").skip(1);
        let blocks = Vec::from_iter(blocks.map(|rest| rest.split("```").next().unwrap()));
        let search = &source[source.rfind("\nfn ").unwrap() + 1..];
        assert!(blocks.contains(&search), "the page must show:\n{search}");
        for block in blocks {
            assert!(unindented(&source).contains(&unindented(block)), "{block}");
        }
    }
}

#[test]
fn a_plain_version_is_short_and_compiles_alone_in_any_edition() {
    let scratch = Scratch::new();
    for (_, source) in plain_versions() {
        let lines = source.lines().map(str::trim);
        let code = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
        assert!(code.count() <= 50, "{source}");
        for edition in ["2018", "2021", "2024"] {
            scratch.assert_compiles("rustc", edition, &source);
        }
    }
}

#[test]
#[ignore = "needs Rust 1.73"]
fn a_plain_version_compiles_on_the_oldest_judge() {
    for (_, source) in plain_versions() {
        for edition in ["2018", "2021"] {
            Scratch::new().assert_compiles(&old_rustc::path(), edition, &source);
        }
    }
}

#[cfg(unix)]
#[test]
fn the_recipe_on_each_page_judges_a_readers_file_from_a_bare_folder() {
    let mut pages = plain_versions().to_vec();
    let last_plain = pages[3].1.clone();
    pages.extend(["", "scripts"].map(|folder| (page(folder).1, last_plain.clone())));
    for (page, source) in pages {
        let blocks = page.split("```sh\n").skip(1);
        let mut blocks = blocks.map(|rest| rest.split("```").next().unwrap());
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
#[cfg(unix)]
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
        paste(source).expect(0, &["1 passed"]);
        assert_eq!(paste("broken").expect(1, &["error"]).out, "");
    }
}

#[cfg(unix)]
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
        let line = manual.lines().find(|line| line.starts_with(start)).unwrap();
        let line = line.replace("scripts/test.sh", "cargo xtask test");
        let mut shell = XTASK.in_a_shell(&line.replace("cargo xtask", "\"$0\""));
        shell.env("CARGO_MANIFEST_DIR", scratch.path(""));
        shell.env("CARGO_TARGET_DIR", "target");
        testkit::Seen::of(shell.current_dir(scratch.path("")))
    };
    let judge = |source: &str| {
        scratch.write("crates/practice/src/main.rs", source);
        paste("cargo build --release -p practice")
    };
    paste("cargo xtask new practice").expect(0, &["Created crates/practice"]);

    let [.., (_, maze), (_, hide_and_seek)] = plain_versions();
    // Like most solutions, it takes for granted that there is a way out.
    let maze = maze.replace("-1\"", "\"");
    judge(&maze).expect(0, &["monster-maze/must-go-up", "20 random inputs"]);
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

#[test]
fn a_table_of_traps_gives_its_cases_line_for_line() {
    let mut checked = 0;
    for (folder, page) in pages() {
        for row in page.lines().filter(|line| line.ends_with(".in) |")) {
            let cells = Vec::from_iter(row.split(" | "));
            let case = folder.join(row.rsplit('(').next().unwrap().trim_end_matches(") |"));
            for (cell, ending) in [(cells[1], "in"), (cells[2], "out")] {
                let stored = fs::read_to_string(case.with_extension(ending)).unwrap();
                assert_eq!(
                    cell,
                    format!("`{}`", stored.trim_end().replace('\n', " / "))
                );
            }
            checked += 1;
        }
    }
    assert!(checked >= 20);
}

#[test]
fn the_range_of_speeds_starts_at_the_tables_own_mean() {
    let benchmark = page("scripts/baselines").1;
    let mean = &benchmark.split_once("time ratios: ").unwrap().1[..4];
    assert!(benchmark.contains(&format!("the mean is {mean} to ")));
    assert!(page("").1.contains(&format!("take {mean} to ")));
}

#[test]
fn the_manual_is_short() {
    let words = page("scripts").1.split_whitespace().count();
    assert!(words < 4000, "{words} words");
}

#[test]
fn relative_links_lead_somewhere() {
    let mut checked = 0;
    for (folder, page) in pages() {
        for event in Parser::new(&page) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            if dest_url.contains("://") {
                continue;
            }
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = folder.join(if file.is_empty() { "README.md" } else { file });
            assert!(target.exists(), "{dest_url} in {folder:?}");
            if !anchor.is_empty() {
                let text = fs::read_to_string(target)
                    .unwrap()
                    .to_lowercase()
                    .replace(' ', "-");
                assert!(
                    text.contains(&format!("#-{anchor}\n")),
                    "{dest_url} in {folder:?}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}
