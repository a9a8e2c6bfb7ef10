//! Makes a program to judge, in a `place` of its own.
//!
//! - A crate is built by `cargo`, in a `cargo_folder` that is never out of date. `cargo_run` finds
//!   the crate behind a checker's command.
//! - A `source_file` is built by its row in `languages`, which names each `tool` that it needs.
//!   `java` has the rules on classes, and `bare_rustc` keeps Cargo's variables from rustc.

mod bare_rustc;
pub mod cargo;
pub(crate) mod cargo_folder;
pub(crate) mod cargo_run;
mod java;
pub(crate) mod languages;
pub(crate) mod place;
pub(crate) mod source_file;
mod tool;
