//! Our pages agree with the product: their pictures, code, tables, quoted traces and links.

#[cfg(unix)]
mod recipes;

use pulldown_cmark::{Event, Parser, Tag};
use std::fs;
use std::path::PathBuf;
use testkit::{old_rustc, our_case_files, root, Scratch, Tool, OUR_PROBLEMS};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

/// A page's path, and its text.
type Page = (PathBuf, String);

fn read_page(path: PathBuf) -> Page {
    let text = fs::read_to_string(&path).unwrap();
    (path, text)
}

fn page(folder: &str) -> Page {
    read_page(root().join(folder).join("README.md"))
}

fn failures() -> Page {
    read_page(root().join("scripts/failures.md"))
}

fn own_program() -> Page {
    read_page(root().join("scripts/your-own-program.md"))
}

fn pages() -> Vec<Page> {
    let problems = OUR_PROBLEMS.map(|problem| page(&format!("crates/{problem}")));
    let others = [
        "",
        "scripts",
        "scripts/baselines",
        "scripts/testkit",
        "crates/common",
    ];
    let checked = read_page(root().join("scripts/checked.md"));
    [
        &problems[..],
        &others.map(page),
        &[failures(), own_program(), checked],
    ]
    .concat()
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
    for (path, page) in pages() {
        for quote in page.split("```console\n$ cargo xtask ").skip(1) {
            let (call, rest) = quote.split_once('\n').unwrap();
            let printed = XTASK
                .run(&call.split(' ').collect::<Vec<_>>())
                .expect(0, &[])
                .out;
            assert_eq!(printed, rest.split("```").next().unwrap(), "in {path:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// Each problem's page, with the source of its plain version.
fn plain_versions() -> [(String, String); 4] {
    OUR_PROBLEMS.map(|problem| {
        let (path, page) = page(&format!("crates/{problem}"));
        let example = path.with_file_name(format!("examples/{problem}-plain.rs"));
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

#[test]
fn a_table_of_traps_gives_its_cases_line_for_line() {
    let mut checked = 0;
    for (path, page) in pages() {
        for row in page.lines().filter(|line| line.ends_with(".in) |")) {
            let cells = Vec::from_iter(row.split(" | "));
            let case = path.with_file_name(row.rsplit('(').next().unwrap().trim_end_matches(") |"));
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
    let rows = benchmark.lines().filter(|line| line.contains(" ms | "));
    let counted = rows.filter(|row| !row.contains("(*)"));
    let ratio = |row: &str| row.split(" | ").nth(4).unwrap().parse::<f64>().unwrap();
    let ratios = Vec::from_iter(counted.map(ratio));
    assert_eq!(ratios.len(), 8);
    let mean = format!("{:.2}", ratios.iter().product::<f64>().powf(1.0 / 8.0));
    assert!(
        benchmark.contains(&format!("time ratios: {mean}**")),
        "{mean}"
    );
    assert!(benchmark.contains(&format!("the mean is {mean} to ")));
    assert!(page("").1.contains(&format!("take {mean} to ")));
}

#[test]
fn the_manual_quotes_the_total_of_12851() {
    let out = XTASK.run(&["test", "12851"]).expect(0, &[]).out;
    let total = out.lines().last().unwrap();
    assert!(
        page("scripts").1.contains(&format!("\n{total}\n")),
        "{total}"
    );
}

#[test]
fn no_case_of_the_warm_up_is_larger_than_its_page_says() {
    let stored = our_case_files().filter(|file| file.contains("/bfs-order/"));
    let inputs = stored.filter(|file| file.ends_with(".in"));
    for file in inputs {
        let numbers = testkit::numbers(&fs::read_to_string(root().join(&file)).unwrap());
        assert!(numbers[0] <= 100_000 && numbers[1] <= 20_000, "{file}");
    }
    let sizes = "up to 100,000 nodes and 20,000 edges";
    assert!(page("crates/bfs-order").1.contains(sizes));
}

/// What `common`'s page says of it rests on the version of proconio.
#[test]
fn a_plain_input_keeps_only_what_it_has_read_ahead_in_a_release_build() {
    let main = r#"fn main() {
        proconio::input! { _first: u8 }
        let left = std::io::read_to_string(std::io::stdin()).unwrap().lines().count();
        println!("lost some: {}, left some: {}", left < 99_999, left > 0);
    }"#;
    let scratch = Scratch::workspace();
    scratch.problem("ahead", main);
    scratch.sample(
        "ahead",
        &"1\n".repeat(100_000),
        "lost some: true, left some: true",
    );
    scratch.run(XTASK, &["test"]).expect(0, &["1 passed"]);
}

#[test]
fn the_manual_and_its_pages_are_short() {
    for ((path, page), limit) in [
        (page("scripts"), 4000),
        (failures(), 1000),
        (own_program(), 1500),
    ] {
        let words = page.split_whitespace().count();
        assert!(words < limit, "{words} words in {path:?}");
    }
}

#[test]
fn relative_links_lead_somewhere() {
    let mut checked = 0;
    for (path, page) in pages() {
        for event in Parser::new(&page) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            if dest_url.contains("://") {
                continue;
            }
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            assert!(target.exists(), "{dest_url} in {path:?}");
            if !anchor.is_empty() {
                let text = fs::read_to_string(target)
                    .unwrap()
                    .to_lowercase()
                    .replace(' ', "-");
                assert!(
                    text.contains(&format!("#-{anchor}\n")),
                    "{dest_url} in {path:?}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}
