//! `ours.rs` lists exactly the cases that we ship. Only `.ci/run` asks, since a user may commit
//! cases of their own.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use testkit::{our_case_files, root, text, Scratch, Seen, OUR_PROBLEMS};

/// What git tracks for our problems. In a copy without git, that is every file.
fn shipped(workspace: &Path) -> BTreeSet<String> {
    let folders = OUR_PROBLEMS.map(|problem| format!("testcases/{problem}"));
    let list = |program, before: &[&str], after: &[&str]| {
        let mut command = Command::new(program);
        command.args(before).args(&folders).args(after);
        let output = command.current_dir(workspace).output().ok()?;
        Some(text(&output.stdout)).filter(|names| !names.is_empty())
    };
    let names = list("git", &["ls-files", "-z"], &[])
        .or_else(|| list("find", &[], &["-type", "f", "-print0"]));
    let names = names.unwrap_or_default();
    names.split_terminator('\0').map(str::to_owned).collect()
}

fn differences(workspace: &Path) -> Vec<String> {
    let (listed, shipped) = (BTreeSet::from_iter(our_case_files()), shipped(workspace));
    let forgotten = shipped.difference(&listed);
    let gone = listed.difference(&shipped);
    forgotten
        .map(|name| format!("tracked, but not listed: {name}"))
        .chain(gone.map(|name| format!("listed, but not tracked: {name}")))
        .collect()
}

#[test]
#[ignore = "a user's committed case would fail it"]
fn the_list_is_what_git_tracks() {
    let differences = differences(&root()).join("\n");
    assert!(
        differences.is_empty(),
        "scripts/testkit/src/ours.rs and the cases that git tracks differ:\n{differences}"
    );
}

#[test]
#[ignore = "needs git"]
fn a_forgotten_or_renamed_case_is_named_and_an_untracked_one_is_not() {
    let scratch = Scratch::new();
    for name in our_case_files() {
        scratch.write(name.replace("xl-most-ways.in", "새 이름.in"), "");
    }
    let expected = [
        "tracked, but not listed: testcases/boj-12851/새 이름.in",
        "listed, but not tracked: testcases/boj-12851/xl-most-ways.in",
    ];
    assert_eq!(differences(&scratch.path("")), expected);
    scratch.write("testcases/theirs/sample.in", "");
    for arguments in [["init", "."], ["add", "."]] {
        let mut git = Command::new("git");
        Seen::of(git.args(arguments).current_dir(scratch.path(""))).expect(0, &[]);
    }
    scratch.write("testcases/boj-12851/untracked.in", "");
    assert_eq!(differences(&scratch.path("")), expected);
}
