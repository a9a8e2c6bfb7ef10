//! Java's rules on the names of files and classes. We run a file as it lies in an IDE's project,
//! and tell what a judge would refuse in it.

use super::place::Place;
use crate::run::Run;
use anyhow::{Context, Result};
use memchr::memmem;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Baekjoon's, and SW Expert Academy's.
const JUDGES_CLASSES: [&str; 2] = ["Main", "Solution"];
/// javac stops before it writes any class, and prints its errors' keys, in UTF-8 on any system.
const TRIAL: &str =
    "-proc:only -XDrawDiagnostics -J-Dsun.stderr.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";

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

/// The class to run, once javac has compiled the copy into `place`.
pub fn entry(place: &Place, public: Option<&str>) -> Result<Entry> {
    let classes = Class::all_in(&place.file(""))?;
    let is_public = |class: &Class| public == Some(&class.name);
    let with_main = Vec::from_iter(classes.iter().filter(|class| class.has_main()));
    // A class also starts if it inherits `main`, and then it mentions its parent.
    let can_start = |class: &Class| {
        with_main
            .iter()
            .any(|one| class.mentions(&one.full_name('/')))
    };
    let candidates = classes
        .iter()
        .filter(|class| class.suits_a_judge() || class.has_main());
    let entry = candidates
        .min_by_key(|class| {
            let misses = [
                !can_start(class),
                !class.suits_a_judge(),
                class.is_nested(),
                !is_public(class),
            ];
            (misses, &class.name)
        })
        .context("no class has `public static void main(String[] args)`")?;
    Ok(Entry {
        class: entry.full_name('.'),
        refusal: refusal(entry, public.filter(|_| !is_public(entry))),
    })
}

fn refusal(entry: &Class, other_public: Option<&str>) -> Option<String> {
    let mut changes = Vec::new();
    if !entry.package.is_empty() {
        changes.push(format!(
            "remove the line `package {};`",
            entry.package.join(".")
        ));
    }
    let wanted = "Main (or Solution, for SW Expert Academy)";
    if entry.is_nested() {
        let name = entry.name.replace('$', ".");
        changes.push(format!(
            "move `main` from {name} to a top-level class {wanted}"
        ));
    } else {
        if !entry.suits_a_judge() {
            changes.push(format!("rename the class {} to {wanted}", entry.name));
        }
        changes.extend(other_public.map(|name| format!("remove `public` from {name}")));
    }
    let changes = (!changes.is_empty()).then(|| changes.join(", and "))?;
    Some(format!(
        "before you submit, {changes}\nA judge would refuse the file as it is."
    ))
}

struct Class {
    package: Vec<String>,
    /// A nested one is `Outer$Inner`.
    name: String,
    bytes: Vec<u8>,
}

impl Class {
    /// javac puts each in its package's folder.
    fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut classes = Vec::new();
        for file in WalkDir::new(folder) {
            let path = file?.into_path();
            if path.extension() == Some("class".as_ref()) {
                let inside = path.strip_prefix(folder)?.with_extension("");
                let mut package =
                    Vec::from_iter(inside.iter().map(|part| part.display().to_string()));
                let (name, bytes) = (package.pop().unwrap_or_default(), fs::read(path)?);
                classes.push(Self {
                    package,
                    name,
                    bytes,
                });
            }
        }
        Ok(classes)
    }

    fn full_name(&self, separator: char) -> String {
        let package = self.package.iter().map(|part| format!("{part}{separator}"));
        String::from_iter(package) + &self.name
    }

    fn suits_a_judge(&self) -> bool {
        JUDGES_CLASSES.contains(&&*self.name)
    }

    fn is_nested(&self) -> bool {
        self.name.contains('$')
    }

    fn has_main(&self) -> bool {
        self.mentions("main") && self.mentions("([Ljava/lang/String;)V")
    }

    /// A class file holds each name that it uses, its own too, after the tag 1 and its length.
    fn mentions(&self, name: &str) -> bool {
        let length = (name.len() as u16).to_be_bytes();
        memmem::find(&self.bytes, &[&[1][..], &length, name.as_bytes()].concat()).is_some()
    }
}
