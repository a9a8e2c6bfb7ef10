//! The pages' commands work as a reader pastes them.

use crate::{own_program, page, plain_versions, XTASK};
use std::fs;
use std::process::Command;
use testkit::{Scratch, Seen};

fn shell_blocks(page: &str) -> impl Iterator<Item = &str> {
    let starts = page.split("```sh\n").skip(1);
    starts.map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn the_recipe_on_each_page_judges_a_readers_file_from_a_bare_folder() {
    let mut pages = plain_versions().to_vec();
    let last_plain = pages[3].1.clone();
    pages.extend([page(""), own_program()].map(|(_, page)| (page, last_plain.clone())));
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

#[test]
fn the_line_for_edition_2024_judges_only_what_it_has_built() {
    let page = own_program().1;
    let recipe = shell_blocks(&page).find(|block| block.contains("--edition 2024"));
    let call = "\"$0\" test --cases cases --time-limit 20";
    let recipe = recipe.unwrap().replace("scripts/test.sh", call);
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1");
    scratch.write("cases/a.out", "1");
    let paste = |source: &str| {
        scratch.write("mine.rs", source);
        scratch.run_command(&mut XTASK.in_a_shell(&recipe))
    };
    let let_chain = r#"fn main() { if let Some(n) = Some(1) && n > 0 { println!("{n}") } }"#;
    paste(let_chain).expect(0, &["1 passed"]);
    assert_eq!(paste("broken").expect(1, &["error"]).out, "");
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
