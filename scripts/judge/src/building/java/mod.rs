//! Java's rules on the names of files and classes. We run a file as it lies in an IDE's project,
//! with the `class` that can start. The `refusal` tells what its problem's judge, one of the
//! `judges`, would not take.

mod class;
mod judges;
mod refusal;

use super::place::Place;
use crate::run::Run;
use crate::workspace::Problem;
use anyhow::{Context, Result};
use class::Class;
use judges::JUDGES;
use refusal::Submission;
use std::fs;
use std::path::{Path, PathBuf};

const FULL_MAIN: &str = "public static void main(String[] args)";
/// javac stops before it writes any class, and prints its errors' keys.
const TRIAL: &str = "-proc:only -XDrawDiagnostics";

/// Writes the text to a file with its public class's name, which javac insists on. Gives both.
pub fn copy(
    text: &[u8],
    place: &Place,
    javac: impl FnOnce(&Path, &str) -> Result<Run>,
) -> Result<(PathBuf, Option<String>)> {
    // No class can have this name, so javac's complaint names the public one.
    let trial = place.file("no-class.java");
    fs::write(&trial, &*String::from_utf8_lossy(text))?;
    let messages = javac(&trial, TRIAL)?.stderr.plain();
    let complaint = messages.lines().find(|line| line.contains(".be.in.file:"));
    let public = complaint.and_then(|line| line.rsplit(' ').next());
    let copy = place.file(&format!("{}.java", public.unwrap_or("Main")));
    fs::rename(trial, &copy)?;
    Ok((copy, public.map(str::to_owned)))
}

pub struct Entry {
    /// With its package.
    pub class: String,
    /// What to change before a judge takes the file.
    pub refusal: Option<String>,
}

/// The class to run, once javac has compiled the copy into `place`. `javac` compiles the copy into
/// another place.
pub fn entry(
    place: &Place,
    public: Option<&str>,
    problem: &Problem,
    javac: impl FnOnce(&str) -> Result<Run>,
) -> Result<Entry> {
    let classes = Class::all_in(&place.file(""))?;
    let submission = Submission {
        classes: &classes,
        public,
        judge: judges::of(problem),
    };
    let can_start = classes.iter().filter(|class| class.main.is_some());
    let entry = can_start
        .min_by_key(|class| {
            (
                !submission.has_the_right_name(class),
                class.is_nested(),
                public != Some(class.name()),
                class.main,
                JUDGES.iter().all(|other| other.class != class.name()),
                class.name(),
            )
        })
        .with_context(|| format!("no class has `{FULL_MAIN}`"))?;
    Ok(Entry {
        class: entry.full_name.clone(),
        refusal: submission.refusal(entry, javac)?,
    })
}
