//! What the tests share. It runs solutions and tools as programs, and links none of them.

pub mod input_rules;
mod legal;
pub mod old_rustc;
mod random;
mod scratch;
mod seen;
mod solution;

pub use legal::{require, Lines, Verdict};
pub use scratch::Scratch;
pub use seen::{Seen, Tool};
pub use solution::{numbers, text, Solution};

use std::path::PathBuf;

/// The workspace's folder.
pub fn root() -> PathBuf {
    let here = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).unwrap().into()
}
