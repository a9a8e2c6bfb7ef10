//! `cargo xtask new`: a crate and a folder of cases for the next problem.

use anyhow::{bail, Context, Result};
use judge::exit::WrongCall;
use judge::terminal::say;
use judge::workspace::Workspace;
use std::fs;
use std::path::Path;

/// Names that Cargo, the standard library or Windows keep for themselves.
const RESERVED: [&str; 14] = [
    "alloc",
    "aux",
    "build",
    "con",
    "core",
    "deps",
    "examples",
    "gen",
    "incremental",
    "nul",
    "prn",
    "proc_macro",
    "std",
    "test",
];

pub fn command(workspace: &Workspace, name: &str) -> Result<()> {
    let crate_folder = workspace.root.join("crates").join(name);
    let case_folder = workspace.root.join("testcases").join(name);
    if let Some(objection) = objection(workspace, name, [&crate_folder, &case_folder]) {
        bail!(WrongCall(format!(
            "cannot name a problem {name:?}: {objection}"
        )));
    }
    let files = [
        (
            crate_folder.join("src/main.rs"),
            include_str!("../templates/main.rs.txt"),
        ),
        (
            crate_folder.join("Cargo.toml"),
            include_str!("../templates/Cargo.toml.txt"),
        ),
        (case_folder.join("sample.in"), ""),
        (case_folder.join("sample.out"), ""),
    ];
    for (path, template) in files {
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, template.replace("{name}", name)));
        if written.is_err() {
            // Neither folder was there before, and half a crate would break the workspace.
            let _ = (
                fs::remove_dir_all(&crate_folder),
                fs::remove_dir_all(&case_folder),
            );
        }
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    say(format!(
        "Created crates/{name} and testcases/{name}. Next:
  1. Paste the statement's sample into testcases/{name}/sample.in and sample.out.
  2. Set the title, the source (such as \"Baekjoon 1697\") and the limits in crates/{name}/Cargo.toml.
  3. Write the solution in crates/{name}/src/main.rs.
  4. Run `cargo xtask test {name}`, then `cargo xtask bundle {name}`."
    ));
    Ok(())
}

fn objection(workspace: &Workspace, name: &str, folders: [&Path; 2]) -> Option<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_allowed)
    {
        return Some(
            "start with a letter, and use only a-z, 0-9, - and _ (like boj-1697)".to_owned(),
        );
    }
    if let Some(folder) = folders
        .iter()
        .find(|folder| folder.symlink_metadata().is_ok())
    {
        return Some(format!("{} exists", folder.display()));
    }
    // Cargo treats - and _ alike in places, and many file systems ignore case.
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    let mut taken = workspace.members.iter().flat_map(|member| {
        let used = member.dependencies.iter().map(|other| &other.name);
        used.chain([&member.name])
    });
    if let Some(other) = taken.find(|other| plain(other) == plain(name)) {
        return Some(format!(
            "the workspace already has or uses a crate named {other}"
        ));
    }
    let is_keyword = syn::parse_str::<syn::Ident>(&plain(name)).is_err();
    (is_keyword || RESERVED.contains(&plain(name).as_str()))
        .then(|| "the name is reserved".to_owned())
}
