//! Finds the cases in a folder, under the names that judges give them.
//!
//! `files` lists the folder, `pairing` finds each input's answer, and `text` reads the two.

pub(crate) mod files;
pub(crate) mod pairing;
pub mod text;

use crate::exit::WrongCall;
use crate::terminal::shorten;
use anyhow::{bail, ensure, Context, Result};
use files::File;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const NAMES: &str = "NAME.in with NAME.out or NAME.ans, NAME.in.1 with NAME.out.1, in/NAME with \
                     out/NAME, and input.txt, input1.txt or sample_input.txt with its output twin";
/// How many of the files that are part of no case are named.
const MOST_NAMED: usize = 5;

/// A pair of files, of which one may be missing.
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

/// The sample first, then the others in natural order. Having none is an error.
/// If some files are part of no case, `notify` gets one note about them.
pub fn in_folder(folder: &Path, notify: impl FnOnce(String)) -> Result<Vec<Case>> {
    let files =
        files::in_folder(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let pairs = pairing::pairs(&files);
    let paired = pairing::files_of(&pairs);
    let mut cases = Vec::from_iter(pairs.into_iter().map(|pair| Case {
        name: pair.name,
        input: files[pair.input].path.clone(),
        expected: files[pair.answer].path.clone(),
    }));
    let mut unused = Vec::new();
    for index in (0..files.len()).filter(|index| !paired.contains(index)) {
        match half_a_case(&files[index], &files) {
            Some(case) => cases.push(case),
            None => unused.push(files[index].name.as_str()),
        }
    }
    if !unused.is_empty() {
        notify(note_on(unused));
    }
    ensure!(
        !cases.is_empty(),
        "no cases in {}\nlooked for {NAMES}",
        folder.display()
    );
    cases.sort_by(|a, b| {
        let sample_first = (a.name != "sample").cmp(&(b.name != "sample"));
        let natural = natord::compare_ignore_case(&a.name, &b.name);
        sample_first.then(natural).then(a.input.cmp(&b.input))
    });
    Ok(cases)
}

/// The name of the case that has this name, or that has a file at this path inside `folder`.
/// Anything else is a wrong call, whose message lists the similar names, or else all.
pub(crate) fn name_of<'a>(typed: &str, cases: &'a [Case], folder: &Path) -> Result<&'a str> {
    let path = folder.join(typed);
    let by_name = cases.iter().find(|case| case.name == typed);
    let by_path = || {
        cases
            .iter()
            .find(|case| case.input == path || case.expected == path)
    };
    if let Some(case) = by_name.or_else(by_path) {
        return Ok(&case.name);
    }
    let all = Vec::from_iter(cases.iter().map(|case| case.name.as_str()));
    let is_similar = |other: &&str| other.contains(typed) || typed.contains(*other);
    let similar = Vec::from_iter(all.iter().copied().filter(is_similar));
    let names = if similar.is_empty() { all } else { similar }.join("\n  ");
    let (folder, names) = (folder.display(), shorten(&names, 2000));
    bail!(WrongCall(format!(
        "no case \"{typed}\" in {folder}; try\n  {names}"
    )))
}

/// The workspace's own form of a case is never scratch, so half of one must fail.
fn half_a_case(file: &File, all: &[File]) -> Option<Case> {
    let (stem, ending) = file
        .name
        .rsplit_once('.')
        .filter(|_| !file.name.contains('/'))?;
    let input_name = format!("{stem}.in");
    // Then that input took another answer, and this one is only spare.
    let has_input = || {
        all.iter()
            .any(|other| other.name.eq_ignore_ascii_case(&input_name))
    };
    let (input, expected) = match ending.to_ascii_lowercase().as_str() {
        "in" => (file.path.clone(), file.path.with_extension("out")),
        "out" if !has_input() => (file.path.with_extension("in"), file.path.clone()),
        _ => return None,
    };
    Some(Case {
        name: stem.to_owned(),
        input,
        expected,
    })
}

fn note_on(mut unused: Vec<&str>) -> String {
    unused.sort_by(|a, b| natord::compare_ignore_case(a, b));
    let files = match unused.len() {
        1 => "1 file is".to_owned(),
        many => format!("{many} files are"),
    };
    let named = unused.iter().take(MOST_NAMED).join(", ");
    let more = if unused.len() > MOST_NAMED {
        ", …"
    } else {
        ""
    };
    format!("note: {files} part of no case, and not judged: {named}{more}")
}
