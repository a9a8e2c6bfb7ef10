//! Reads the words of the call: `PROBLEM`, `PROBLEM/CASE`, or a path in a folder of cases.

use crate::exit::WrongCall;
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, bail, Result};
use std::path::{self, Path, MAIN_SEPARATOR};

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub part: Part,
}

/// Which of the problem's cases are asked for.
#[derive(PartialEq)]
pub enum Part {
    All,
    Named(String),
    /// Inside the folder of cases.
    Path(String),
}

/// `other_folder` is the one that `--cases` gives.
pub fn all<'a>(
    workspace: &'a Workspace,
    words: &[String],
    other_folder: Option<&Path>,
) -> Result<Vec<Request<'a>>> {
    let (mut requests, mut in_other_folder) = (Vec::new(), Vec::new());
    for word in words {
        let path = Path::new(word);
        let part = other_folder.and_then(|folder| part_of(folder, path));
        match part.filter(|_| is_a_path(workspace, word)) {
            Some(part) => in_other_folder.push((path, part)),
            None => requests.push(one(workspace, word, other_folder)?),
        }
    }
    for (path, part) in in_other_folder {
        let owner = by_path(workspace, path);
        let problem = requests.first().or(owner.as_ref()).map(|it| it.problem);
        let problem = problem.ok_or_else(|| {
            let path = path.display();
            anyhow!(WrongCall(format!(
                "name the problem too, as in: PROBLEM {path}"
            )))
        })?;
        // Beside such a path, a PROBLEM only says whose case it is.
        requests.retain(|other| other.part != Part::All || other.problem.name != problem.name);
        requests.push(Request { problem, part });
    }
    Ok(requests)
}

/// A word that is no path in `other_folder`.
fn one<'a>(
    workspace: &'a Workspace,
    word: &str,
    other_folder: Option<&Path>,
) -> Result<Request<'a>> {
    let named = by_name(workspace, word);
    let stored = by_path(workspace, Path::new(word))
        .filter(|request| other_folder.is_none() || request.part == Part::All);
    if !is_a_path(workspace, word) {
        // Inside a problem's folder, a case's name is enough.
        return named.or_else(|error| stored.ok_or(error));
    }
    match (stored, other_folder) {
        (Some(request), _) => Ok(request),
        (None, Some(folder)) => bail!(WrongCall(format!(
            "{word} is not in {}, the folder that --cases gives",
            folder.display()
        ))),
        (None, None) => named.or_else(|_| bail!(WrongCall(format!(
            "{word} is not under testcases/PROBLEM. Give a program with --cmd, and another folder of cases with --cases."
        )))),
    }
}

fn is_a_path(workspace: &Workspace, word: &str) -> bool {
    let path = Path::new(word);
    match by_name(workspace, word) {
        // `maze` is a problem's name even beside a program of that name.
        Ok(request) => request.part != Part::All && path.is_file(),
        Err(_) => path.exists() || path.ancestors().skip(1).any(Path::is_dir),
    }
}

fn by_name<'a>(workspace: &'a Workspace, word: &str) -> Result<Request<'a>> {
    let halves = word
        .split_once('/')
        .filter(|(name, case)| !name.is_empty() && !case.is_empty());
    let (name, part) = halves.map_or((word, Part::All), |(name, case)| {
        (name, Part::Named(case.into()))
    });
    let problem = workspace.named(name)?;
    Ok(Request { problem, part })
}

fn by_path<'a>(workspace: &'a Workspace, path: &Path) -> Option<Request<'a>> {
    workspace.problems.iter().find_map(|problem| {
        let part = part_of(&problem.cases, path)?;
        Some(Request { problem, part })
    })
}

/// Links are followed only up to the folder, since a case may be a link to anywhere.
fn part_of(folder: &Path, path: &Path) -> Option<Part> {
    let (folder, path) = (folder.canonicalize().ok()?, path::absolute(path).ok()?);
    let is_the_folder = |start: &&Path| start.canonicalize().is_ok_and(|real| real == folder);
    let inside = path
        .strip_prefix(path.ancestors().find(is_the_folder)?)
        .ok()?;
    // `..` leads out of it again.
    if inside.iter().any(|name| name == "..") {
        return None;
    }
    Some(match inside.to_string_lossy() {
        nothing if nothing.is_empty() => Part::All,
        inside => Part::Path(inside.replace(MAIN_SEPARATOR, "/")),
    })
}
