//! The pages agree with the product: their pictures, their quoted traces and their links.

use pulldown_cmark::{Event, Parser, Tag};
use std::fs;
use std::path::PathBuf;
use testkit::{root, Scratch, Tool};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
}

fn pages() -> Vec<(PathBuf, String)> {
    let folders = entries(root().join("crates")).chain([root(), root().join("scripts")]);
    let read = |folder: PathBuf| {
        fs::read_to_string(folder.join("README.md"))
            .ok()
            .map(|text| (folder, text))
    };
    folders.filter_map(read).collect()
}

/// `crates/PROBLEM/CASE.svg` is the picture of `testcases/PROBLEM/CASE.in`.
#[test]
fn pictures_are_up_to_date() {
    let (scratch, mut checked) = (Scratch::new(), 0);
    for folder in entries(root().join("crates")) {
        let problem = folder.file_name().unwrap().to_str().unwrap();
        for path in
            entries(folder.clone()).filter(|path| path.extension().is_some_and(|end| end == "svg"))
        {
            let input = format!(
                "testcases/{problem}/{}.in",
                path.file_stem().unwrap().display()
            );
            if root().join(&input).exists() {
                XTASK
                    .run(&[
                        "trace",
                        problem,
                        &input,
                        "--svg",
                        scratch.path("new.svg").to_str().unwrap(),
                    ])
                    .expect(0, &[]);
                let is_current = fs::read_to_string(&path).unwrap() == scratch.read("new.svg");
                assert!(
                    is_current,
                    "run: cargo xtask trace {problem} {input} --svg {path:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 4);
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
