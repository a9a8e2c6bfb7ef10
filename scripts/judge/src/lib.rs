//! Judges programs as an online judge does. `scripts/README.md` is the manual.
//!
//! `workspace` finds the problems and `cases` their cases, `cargo` builds a crate in `builds`, and
//! `compiler` a file in one of the `languages`. `run` runs a program under limits, `judge` gives it
//! a `verdict`, and `command` and `session` are the test script around them.

mod bare_rustc;
mod builds;
pub mod cargo;
mod cargo_run;
pub mod cases;
mod checker;
pub mod command;
mod compare;
mod compiled;
mod compiler;
mod crash;
mod digest;
mod excerpt;
pub mod exit;
mod files;
mod helpers;
mod judge;
mod languages;
mod options;
mod outcome;
mod pairing;
mod random;
pub mod run;
mod session;
mod sizes;
mod source;
pub mod terminal;
pub mod text;
mod verdict;
pub mod workspace;

pub use checker::Checker;
pub use digest::Digest;
pub use judge::Judge;
pub use options::Options;
