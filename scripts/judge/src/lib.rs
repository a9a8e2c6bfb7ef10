//! Judges programs as an online judge does. `scripts/README.md` is the manual.
//!
//! `script` is the test script, and the place to start reading. It takes these steps:
//!
//! 1. `workspace` finds the problems, and `cases` their cases.
//! 2. `building` makes a program of a crate or of a source file.
//! 3. `run` runs it under limits, and `judging` gives each run a verdict.
//! 4. `random` goes on with generated inputs.
//! 5. `reporting` shows the verdicts and adds them up.
//!
//! All parts print through `terminal`, and `exit` turns a command's result into its exit code.
//! Imports run one way, in the order that `tests/imports.rs` lists.

pub mod building;
pub mod cases;
pub mod exit;
pub mod judging;
mod random;
pub mod reporting;
pub mod run;
pub mod script;
pub mod terminal;
pub mod workspace;
