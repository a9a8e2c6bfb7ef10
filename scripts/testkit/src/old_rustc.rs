//! The oldest judge's compiler, which `.ci/run` provides. A test that needs it is `#[ignore]`d.

use crate::{Scratch, Seen};
use std::process::Command;

pub fn path() -> String {
    let named = std::env::var("RUSTC_1_73").or_else(|_| std::env::var("RUSTC_1_75"));
    named.expect("set RUSTC_1_73 to the path of Rust 1.73's rustc")
}

pub fn assert_compiles(source: &str) {
    let scratch = Scratch::new();
    scratch.write("main.rs", source);
    let mut rustc = Command::new(path());
    rustc.args([
        "--edition=2021",
        "-O",
        "-Dwarnings",
        "--emit=metadata",
        "main.rs",
    ]);
    Seen::of(rustc.current_dir(scratch.path(""))).expect(0, &[]);
}
