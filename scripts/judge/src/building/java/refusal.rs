//! Says what to change before a judge takes a Java file.

use super::class::{Class, Main};
use super::judges::{Judge, JUDGES};
use super::FULL_MAIN;
use crate::run::Run;
use anyhow::Result;
use itertools::{chain, Itertools};

/// A compiled file, and where it is to go.
pub struct Submission<'a> {
    pub classes: &'a [Class],
    /// The name of its public class.
    pub public: Option<&'a str>,
    pub judge: Option<&'static Judge>,
}

impl Submission<'_> {
    /// Where no judge is known, any judge's name will do.
    pub fn has_the_right_name(&self, class: &Class) -> bool {
        self.right_names().contains(&class.name())
    }

    fn right_names(&self) -> impl Iterator<Item = &str> {
        let judges = self.judge.map_or(&JUDGES[..], std::slice::from_ref);
        judges.iter().map(|judge| judge.class)
    }

    /// `javac` compiles the file once more, with the given arguments.
    pub fn refusal(
        &self,
        entry: &Class,
        javac: impl FnOnce(&str) -> Result<Run>,
    ) -> Result<Option<String>> {
        let mut changes = self.changes_to_classes(entry);
        let mut reasons = Vec::new();
        let newest = self.judge.and_then(|judge| judge.newest_java);
        if let Some(newest) = newest.filter(|newest| entry.java_version > newest.version) {
            let error = first_error(newest.version, javac)?;
            // javac takes a short `main` for an ordinary method. Only the older `java` would object.
            if !error.is_empty() || entry.main == Some(Main::Short) {
                changes.push(format!("use nothing newer than Java {}", newest.version));
                reasons = [vec![newest.remark.to_owned()], error].concat();
            }
        }
        let request = format!("before you submit, {}", changes.join(", and "));
        reasons.push("A judge would refuse the file as it is.".to_owned());
        Ok((!changes.is_empty()).then(|| chain([request], reasons).join("\n")))
    }

    fn changes_to_classes(&self, entry: &Class) -> Vec<String> {
        let (name, wanted) = (entry.name(), self.right_names().join(" or "));
        let package = entry.package();
        let mut changes =
            Vec::from_iter(package.map(|it| format!("remove the line `package {it};`")));
        if entry.is_nested() {
            let name = name.replace('$', ".");
            changes.push(format!(
                "move `main` from {name} to a top-level class {wanted}"
            ));
            return changes;
        }
        let other_public = self.public.filter(|public| *public != name);
        changes.extend(other_public.map(|public| format!("remove `public` from {public}")));
        // Its class may have no name at all, so there may be nothing to rename.
        if entry.main == Some(Main::Short) && self.judge.is_some() {
            changes.push(format!("write `main` as `{FULL_MAIN}` in a class {wanted}"));
            return changes;
        }
        if !self.has_the_right_name(entry) {
            let taken = self.right_names().filter(|right| self.has_a_class(right));
            changes.extend(taken.map(|taken| format!("give the class {taken} another name")));
            changes.push(format!(
                "rename the class {name} to {wanted} everywhere in the file"
            ));
        }
        changes
    }

    /// A nested class counts, since it may not have its outer class's name.
    fn has_a_class(&self, name: &str) -> bool {
        let is_it = |class: &Class| class.name().rsplit('$').next() == Some(name);
        self.classes.iter().any(is_it)
    }
}

/// Marked as a quotation. It is empty if the file compiles as that version.
fn first_error(version: u16, javac: impl FnOnce(&str) -> Result<Run>) -> Result<Vec<String>> {
    // Some warnings cannot be turned off, and many would push the first error out of the excerpt.
    let run = javac(&format!(
        "--release {version} -Xmaxwarns 1 -J-Duser.language=en"
    ))?;
    // The exit code 2 would mean that this javac no longer knows the version.
    if run.code != Some(1) {
        return Ok(Vec::new());
    }
    let lines = run.stderr.quoted();
    let start = lines.iter().position(|line| line.contains(": error: "));
    // An error and its line of code are followed by a caret, and by indented details.
    let is_a_detail = |line: &str| line.starts_with("|  ") || line == "| ^";
    let lines = lines.into_iter().skip(start.unwrap_or(0)).enumerate();
    let first = lines.take_while(|(index, line)| *index < 2 || is_a_detail(line));
    Ok(first.map(|(_, line)| line).collect())
}
