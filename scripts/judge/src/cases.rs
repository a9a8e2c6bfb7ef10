//! Finds the cases in a folder, under the names that judges give them.

use crate::{files, pairing};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashSet;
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
    let (names, paths): (Vec<String>, Vec<PathBuf>) =
        files.into_iter().map(|file| (file.name, file.path)).unzip();
    let (mut cases, mut paired, mut unused) = (Vec::new(), HashSet::new(), Vec::new());
    for pair in pairing::pairs(&names) {
        paired.extend([pair.input, pair.answer]);
        cases.push(Case {
            name: pair.name,
            input: paths[pair.input].clone(),
            expected: paths[pair.answer].clone(),
        });
    }
    for file in (0..names.len()).filter(|file| !paired.contains(file)) {
        let (name, path) = (names[file].as_str(), &paths[file]);
        // The workspace's own form of a case is never scratch, so half of one must fail.
        let stem = name.strip_suffix(".in").or(name.strip_suffix(".out"));
        match stem.filter(|stem| !stem.contains('/')) {
            Some(stem) => cases.push(Case {
                name: stem.to_owned(),
                input: path.with_extension("in"),
                expected: path.with_extension("out"),
            }),
            None => unused.push(name),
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
