//! Which file is the answer to which: the one whose path says "out" where the input's says "in".
//!
//! It needs only `files`, since `testkit` includes this file to find the same cases.

use super::files::File;
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;

/// The name of a case, and where its two files stand in the list of files.
pub struct Pair {
    pub name: String,
    pub input: usize,
    pub answer: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Out,
    Ans,
}

/// What a path says that its file is, and the stem that it shares with its twin.
type Reading = Option<(Role, String)>;

/// A file as one of the `by_` functions reads it.
struct Half {
    file: usize,
    role: Role,
    stem: String,
}

/// It looks from the file's name outwards, and leaves alone what is already paired. So a pair inside
/// a folder wins over one across folders, and a file that fits two rows of the manual's table
/// goes by the higher one.
pub fn pairs(files: &[File]) -> Vec<Pair> {
    let mut found = pairs_by(by_ending, files, &[]);
    // `in/max_input.txt` and `in/max_output.txt` are two inputs if `out/` holds both names.
    let mirrored = files_of(&pairs_by(by_folder, files, &found));
    for read in [by_word_in_name, by_word_in_path] {
        let mut more = pairs_by(read, files, &found);
        more.retain(|pair| !(mirrored.contains(&pair.input) && mirrored.contains(&pair.answer)));
        found.extend(more);
    }
    found.extend(pairs_by(by_folder, files, &found));
    found
}

pub fn files_of(pairs: &[Pair]) -> HashSet<usize> {
    HashSet::from_iter(pairs.iter().flat_map(|pair| [pair.input, pair.answer]))
}

fn pairs_by(read: fn(&str) -> Reading, files: &[File], earlier: &[Pair]) -> Vec<Pair> {
    let (mut groups, taken) = (BTreeMap::<String, Vec<Half>>::new(), files_of(earlier));
    for file in (0..files.len()).filter(|file| !taken.contains(file)) {
        if let Some((role, stem)) = read(&files[file].name) {
            let group = groups.entry(stem.to_lowercase()).or_default();
            group.push(Half { file, role, stem });
        }
    }
    Vec::from_iter(groups.values().flat_map(|group| pairs_in(group, files)))
}

/// True for the name of a case whose input the problem's statement rules out.
pub fn is_beyond_statement(name: &str) -> bool {
    let mut parts = name.split('/');
    parts.any(|part| part.to_ascii_lowercase().starts_with("beyond-statement-"))
}

/// The pairs among files whose stems differ at most in the case of letters. Mostly there are two.
fn pairs_in(group: &[Half], files: &[File]) -> Vec<Pair> {
    let (inputs, answers): (Vec<&Half>, Vec<&Half>) =
        group.iter().partition(|half| half.role == Role::Input);
    let with_answer = |input: &&Half| {
        let fitting = answers
            .iter()
            .filter(|answer| inputs.len() == 1 || answer.stem == input.stem);
        // `a.in` goes with `a.out` before `a.out.txt`, and `a.in.txt` the other way round.
        let length = |half: &Half| files[half.file].name.len();
        let preferred = preferred_answer(&files[input.file]);
        let answer = fitting.min_by_key(|answer| {
            let distance = length(answer).abs_diff(length(input));
            (
                answer.stem != input.stem,
                answer.role != preferred,
                distance,
            )
        })?;
        Some(Pair {
            name: input.stem.clone(),
            input: input.file,
            answer: answer.file,
        })
    };
    inputs.iter().filter_map(with_answer).collect()
}

/// In these folders of a Kattis package, a `.out` only tests the checker, which must refuse or take it.
fn preferred_answer(input: &File) -> Role {
    // That folder may be the one that was named, even as `.`, so the name inside it does not tell.
    let folder = input
        .path
        .parent()
        .and_then(|folder| folder.canonicalize().ok());
    let names = [
        "invalid_output",
        "invalid_outputs",
        "valid_output",
        "valid_outputs",
    ];
    let tests_the_checker = |part: &OsStr| names.iter().any(|name| part == *name);
    match folder.unwrap_or_default().iter().any(tests_the_checker) {
        true => Role::Ans,
        false => Role::Out,
    }
}

fn role_of(word: &str) -> Option<Role> {
    match word.to_ascii_lowercase().as_str() {
        "in" => Some(Role::Input),
        "out" => Some(Role::Out),
        "ans" => Some(Role::Ans),
        _ => None,
    }
}

fn without_txt(path: &str) -> Option<&str> {
    let (rest, ending) = path.rsplit_once('.')?;
    ending.eq_ignore_ascii_case("txt").then_some(rest)
}

/// `a.in`, `a.in.txt`, or with a number after it, `a.in.1b`.
fn by_ending(path: &str) -> Reading {
    let (stem, last) = without_txt(path).unwrap_or(path).rsplit_once('.')?;
    if last.starts_with(|first: char| first.is_ascii_digit()) && !last.contains('/') {
        let (stem, word) = stem.rsplit_once('.')?;
        return Some((role_of(word)?, format!("{stem}.in.{last}")));
    }
    Some((role_of(last)?, stem.to_owned()))
}

/// `sample_input.txt`
fn by_word_in_name(path: &str) -> Reading {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    by_word_in_path(name).map(|(role, stem)| (role, format!("{folder}{stem}")))
}

/// `input/input00.txt`. The last such word decides, unless the file's ending has.
fn by_word_in_path(path: &str) -> Reading {
    let bare = without_txt(path).filter(|_| by_ending(path).is_none())?;
    let lower = bare.to_ascii_lowercase();
    let role = match (lower.rfind("input"), lower.rfind("output")) {
        (None, None) => return None,
        (input, output) if input > output => Role::Input,
        _ => Role::Out,
    };
    Some((role, lower.replace("output", "input")))
}

/// `in/NAME`, also where the names end in `.in` and `.out`.
fn by_folder(path: &str) -> Reading {
    let stem = by_ending(path).map_or(path.to_owned(), |(_, stem)| stem);
    let mut parts: Vec<&str> = stem.split('/').collect();
    let (name, folders) = parts.split_last_mut()?;
    let mut folders = folders.iter_mut().rev();
    let (role, folder) = folders.find_map(|folder| Some((role_of(folder)?, folder)))?;
    *folder = "in";
    // Both folders may well hold a `.DS_Store` or a `.gitkeep`.
    (!name.starts_with('.')).then(|| (role, parts.join("/")))
}
