//! The oldest judge's compiler, which `.ci/run` provides. A test that needs it is `#[ignore]`d.

use crate::Scratch;

pub fn path() -> String {
    let named = std::env::var("RUSTC_1_73").or_else(|_| std::env::var("RUSTC_1_75"));
    named.expect("set RUSTC_1_73 to the path of Rust 1.73's rustc")
}

pub fn assert_compiles(source: &str) {
    Scratch::new().assert_compiles(&path(), "2021", source);
}
