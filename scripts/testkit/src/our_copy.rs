//! A copy of the workspace with only what we ship, for the tests of the tools.
//!
//! In the real one, a user's crate can make `maze` ambiguous, and their case can fail a bundle.

use crate::{files, ours, root};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

const TOOLS: [&str; 5] = [
    "scripts/baselines",
    "scripts/bundler",
    "scripts/judge",
    "scripts/testkit",
    "scripts/xtask",
];

/// It lies in Cargo's target directory, so that what was built in it lasts to the next run.
pub fn our_copy() -> &'static Path {
    // Unlike a `LazyLock`, it lets every test see why the copy cannot be made.
    static COPY: OnceLock<PathBuf> = OnceLock::new();
    COPY.get_or_init(|| {
        let test = env::current_exe().unwrap();
        let copy = test.parent().unwrap().with_file_name("ours");
        update(&copy);
        copy
    })
}

/// The workspace's manifest with other members, and without its profiles.
pub(crate) fn manifest(members: &[&str]) -> String {
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let shared = manifest.split("[profile").next().unwrap();
    let shared = &shared[shared.find("resolver").unwrap()..];
    format!("[workspace]\nmembers = {members:?}\n{shared}")
}

fn our_files() -> Vec<String> {
    let mut names = vec!["Cargo.lock".to_owned(), ".cargo/config.toml".to_owned()];
    let crates = ours::PROBLEMS.iter().chain(&["common"]);
    let crates = crates.map(|name| format!("crates/{name}"));
    for folder in crates.chain(TOOLS.map(str::to_owned)) {
        let inside = files::in_folder(&root().join(&folder)).unwrap();
        names.extend(inside.iter().map(|file| format!("{folder}/{}", file.name)));
    }
    for name in ours::case_files() {
        let exists = root().join(&name).exists();
        assert!(
            exists,
            "{name} is missing, but scripts/testkit/src/ours.rs lists it"
        );
        names.push(name);
    }
    names
}

fn update(copy: &Path) {
    let read = |name: String| (copy.join(&name), fs::read(root().join(&name)).expect(&name));
    let mut wanted = BTreeMap::from_iter(our_files().into_iter().map(read));
    // By name, since a tool that is gone leaves its folder in the copy.
    let members = manifest(&[&["crates/*"], &TOOLS[..]].concat());
    wanted.insert(copy.join("Cargo.toml"), members.into());
    for folder in ["crates", "scripts", "testcases"] {
        for file in files::in_folder(&copy.join(folder)).unwrap() {
            if !wanted.contains_key(&file.path) {
                fs::remove_file(file.path).unwrap();
            }
        }
    }
    for (path, bytes) in wanted {
        // An unchanged file keeps its date, so Cargo does not build it again.
        if fs::read(&path).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
}
