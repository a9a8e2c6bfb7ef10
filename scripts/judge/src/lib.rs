//! Judges programs as an online judge does. `scripts/README.md` is the manual.
//!
//! `workspace` finds the problems and `cases` their cases, `run` runs a program under limits,
//! `verdict` says how it did, and `command` and `session` are the test script around them.

pub mod cargo;
pub mod cases;
mod checker;
pub mod command;
mod compare;
pub mod exit;
mod outcome;
mod pairing;
mod random;
pub mod run;
mod session;
pub mod terminal;
pub mod text;
pub mod verdict;
pub mod workspace;
