//! What works with the oldest judge's Rust, and what its user is told.

use std::path::Path;
use std::process::Command;
use testkit::{old_rustc, our_copy, Scratch, Seen};

fn old_cargo(arguments: &[&str]) -> Seen {
    // The copy's lock file may list a user's crates, which `--locked` would refuse to drop.
    let mut prune = Command::new(env!("CARGO"));
    prune.args(["update", "--workspace"]);
    Seen::of(prune.current_dir(our_copy())).expect(0, &[]);
    let (rustc, target) = (old_rustc::path(), Scratch::new());
    let sysroot = Seen::of(Command::new(&rustc).arg("--print=sysroot")).out;
    let mut cargo = Command::new(Path::new(sysroot.trim()).join("bin/cargo"));
    cargo
        .env("RUSTC", rustc)
        .env("CARGO_TARGET_DIR", target.path(""));
    Seen::of(cargo.args(arguments).current_dir(our_copy()))
}

#[test]
#[ignore = "needs Rust 1.73, and a network for its Cargo"]
fn the_solutions_build() {
    old_cargo(&["check", "--locked", "-p", "bfs-order", "-p", "monster-maze"]).expect(0, &[]);
}

/// An old Cargo stops at a library of edition 2024 before it looks at `rust-version`. If this
/// fails after `cargo update`, take that library back to an older release.
#[test]
#[ignore = "needs Rust 1.73, and a network for its Cargo"]
fn the_tools_ask_for_a_newer_rust() {
    // A Cargo this old names just one of the packages that need more, and not always ours.
    old_cargo(&["xtask", "test"]).expect(101, &["cannot be built because it requires rustc 1."]);
}
