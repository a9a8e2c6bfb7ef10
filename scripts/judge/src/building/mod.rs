//! Makes a program to judge, in a `place` of its own.
//!
//! - A crate is built by `cargo`, in a `cargo_folder` that is never out of date. `cargo_run` finds
//!   the crate behind a checker's command.
//! - A `source_file` is built by its row in `languages`, which names each `tool` that it needs.
//!   `java` has the rules on classes, and `bare_rustc` keeps Cargo's variables from rustc.
//!   After a build error, some `advice` may apply.

mod advice;
mod bare_rustc;
pub mod cargo;
mod cargo_folder;
pub(crate) mod cargo_run;
mod java;
pub(crate) mod languages;
pub(crate) mod place;
pub(crate) mod source_file;
mod tool;

use crate::run::Job;
use place::Place;

/// A program that is ready to run.
pub(crate) struct Built {
    pub job: Job,
    /// Why a judge would not take its source, though it runs.
    pub refusal: Option<String>,
    /// The program lasts only as long as this does.
    _place: Option<Place>,
}

impl Built {
    pub fn new(job: Job, place: Option<Place>) -> Self {
        Self {
            job,
            refusal: None,
            _place: place,
        }
    }
}
