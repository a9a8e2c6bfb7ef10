//! The oldest judge's compiler, which `.ci/run` provides. A test that needs it is `#[ignore]`d.

use crate::{Scratch, Seen};
use std::process::Command;

pub fn path() -> String {
    let path =
        std::env::var("RUSTC_1_73").expect("set RUSTC_1_73 to the path of Rust 1.73's rustc");
    Seen::of(Command::new(&path).arg("--version")).expect(0, &["rustc 1.73."]);
    path
}

pub fn assert_compiles(source: &str) {
    Scratch::new().assert_compiles(&path(), "2021", source);
}
