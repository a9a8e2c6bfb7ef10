//! Java's rules on the names of files and classes.

use super::place::Place;
use crate::cases::text;
use crate::run::Run;
use anyhow::{bail, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const RULE: &str =
    "the class must be Main, or Solution for SW Expert Academy, in no package and with no other public class";

/// A public class must lie in a file of its name, so a trial as `Main.java` asks javac for that.
pub fn copy(
    file: &Path,
    place: &Place,
    javac: impl FnOnce(&Path, &str) -> Result<Run>,
) -> Result<PathBuf> {
    let [main, solution] = ["Main.java", "Solution.java"].map(|name| place.file(name));
    fs::write(&main, &*String::from_utf8_lossy(&text::read(file)?))?;
    let messages = javac(&main, "-XDrawDiagnostics -proc:only")?.stderr.plain();
    match messages.lines().find(|line| line.contains(".be.in.file:")) {
        None => Ok(main),
        Some(line) if line.ends_with(" Solution") => {
            Ok(fs::rename(main, &solution).and(Ok(solution))?)
        }
        Some(_) => bail!(RULE),
    }
}

pub fn class_to_run(place: &Place) -> Result<&'static str> {
    let is_built = |class: &&str| place.file(&format!("{class}.class")).exists();
    ["Main", "Solution"]
        .into_iter()
        .find(is_built)
        .context(RULE)
}
