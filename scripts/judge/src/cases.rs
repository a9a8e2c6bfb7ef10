//! Finds the cases in a folder, under the names that judges give them.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const NAMES: &str = "NAME.in with NAME.out or NAME.ans, and input.txt, input1.txt or \
                     sample_input.txt with its output twin";
/// A file with one of these words in its name looks like half of a case.
const CASE_WORDS: [&str; 10] = [
    "in", "out", "ans", "input", "inputs", "output", "outputs", "answer", "expected", "dat",
];

/// A pair of files, of which one may be missing.
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Case {
    /// True for an input that the problem's statement rules out.
    pub fn is_beyond_statement(&self) -> bool {
        let mut parts = self.name.split('/');
        parts.any(|part| part.to_ascii_lowercase().starts_with("beyond-statement-"))
    }
}

/// In the order in which an input prefers them as its answer.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Role {
    Input,
    Out,
    Ans,
}

/// A file whose name says which half of which case it is.
struct Half<'a> {
    file: &'a File,
    role: Role,
    /// What it has in common with its twin, apart from the case of letters.
    stem: String,
}

struct File {
    path: PathBuf,
    /// Its path inside the folder, with `/` on any system.
    name: String,
}

/// The sample first, then the others in natural order. Having none is an error.
/// `notify` hears of each file that looks like a case and is not judged.
pub fn in_folder(folder: &Path, mut notify: impl FnMut(String)) -> Result<Vec<Case>> {
    let files = files(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let halves = files.iter().filter_map(half);
    let groups = halves.into_group_map_by(|half| half.stem.to_lowercase());
    let mut cases = groups.values().flat_map(|group| pairs(group)).collect_vec();
    let paths = cases.iter().flat_map(|case| [&case.input, &case.expected]);
    let paired: HashSet<PathBuf> = paths.cloned().collect();
    for file in files.iter().filter(|file| !paired.contains(&file.path)) {
        // The workspace's own form of a case is never scratch, so half of one must fail.
        let stem = [".in", ".out"]
            .iter()
            .find_map(|end| file.name.strip_suffix(end));
        match stem.filter(|stem| !stem.contains('/')) {
            Some(stem) => cases.push(Case {
                name: stem.to_owned(),
                input: file.path.with_extension("in"),
                expected: file.path.with_extension("out"),
            }),
            None if half(file).is_some() || looks_like_a_case(&file.name) => notify(format!(
                "note: {} looks like a case, but is part of no pair and is not judged",
                file.name
            )),
            None => {}
        }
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

fn files(folder: &Path) -> Result<Vec<File>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    // Hidden folders, and what macOS adds to an archive.
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = entry.file_type().is_dir() && name.starts_with('.');
        entry.depth() == 0 || !(is_hidden || name.starts_with("._"))
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere, or in a circle, matters only if it is named as a case.
            Err(error) => match error.path().filter(|path| path.is_symlink()) {
                Some(link) => link.to_owned(),
                None => return Err(error.into()),
            },
        };
        let parts = path.strip_prefix(folder)?.iter();
        let name = parts.map(|part| part.to_string_lossy()).join("/");
        files.push(File { path, name });
    }
    Ok(files)
}

fn half(file: &File) -> Option<Half<'_>> {
    let lower = file.name.to_ascii_lowercase();
    let bare = lower.strip_suffix(".txt").unwrap_or(&lower);
    let by_ending = [
        (".in", Role::Input),
        (".out", Role::Out),
        (".ans", Role::Ans),
    ]
    .into_iter()
    .find_map(|(end, role)| Some((role, file.name[..bare.strip_suffix(end)?.len()].to_owned())));
    // Folders count too: `input/input00.txt` goes with `output/output00.txt`.
    let by_word = || {
        let role = match (bare.rfind("input"), bare.rfind("output")) {
            _ if bare == lower => return None,
            (None, None) => return None,
            (input, output) if input > output => Role::Input,
            _ => Role::Out,
        };
        Some((role, bare.replace("output", "input")))
    };
    let (role, stem) = by_ending.or_else(by_word)?;
    Some(Half { file, role, stem })
}

/// The cases among files whose stems differ at most in the case of letters. Mostly there are two.
fn pairs(group: &[Half<'_>]) -> Vec<Case> {
    let (inputs, answers): (Vec<&Half>, Vec<&Half>) =
        group.iter().partition(|half| half.role == Role::Input);
    let with_answer = |input: &&Half<'_>| {
        let fitting = answers
            .iter()
            .filter(|answer| inputs.len() == 1 || answer.stem == input.stem);
        // `a.in` goes with `a.out` before `a.out.txt`, and `a.in.txt` the other way round.
        let distance = |answer: &Half<'_>| answer.file.name.len().abs_diff(input.file.name.len());
        let answer = fitting
            .min_by_key(|answer| (answer.stem != input.stem, distance(answer), answer.role))?;
        Some(Case {
            name: input.stem.clone(),
            input: input.file.path.clone(),
            expected: answer.file.path.clone(),
        })
    };
    inputs.iter().filter_map(with_answer).collect()
}

fn looks_like_a_case(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let mut words = lower.split(|letter: char| !letter.is_ascii_alphabetic());
    // Polygon's cases are `01` and `01.a`.
    let file_name = lower.rsplit('/').next().unwrap_or_default();
    let after_number = file_name.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_numbered = after_number != file_name && ["", ".a", ".txt"].contains(&after_number);
    is_numbered || words.any(|word| CASE_WORDS.contains(&word))
}
