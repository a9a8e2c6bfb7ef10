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
        let (path, by_name) = (Path::new(word), by_name(workspace, word));
        // In a folder of cases, every word is a path, but `maze` is still a problem's name.
        let may_be_a_path = by_name
            .as_ref()
            .map_or(true, |named| named.part != Part::All && path.is_file());
        let starts_with_a_folder = path.ancestors().skip(1).any(Path::is_dir);
        let is_a_path = may_be_a_path && (starts_with_a_folder || path.exists());
        let other_part = other_folder.and_then(|folder| part_of(folder, path));
        if let Some(part) = other_part.filter(|_| is_a_path) {
            in_other_folder.push((path, part));
            continue;
        }
        let stored = by_path(workspace, path).filter(|_| may_be_a_path);
        requests.push(match (stored, other_folder) {
            (Some(request), None) => request,
            (Some(request), _) if request.part == Part::All => request,
            (_, Some(folder)) if is_a_path => bail!(WrongCall(format!(
                "{word} is not in {}, the folder that --cases gives",
                folder.display()
            ))),
            (None, None) if may_be_a_path && starts_with_a_folder => bail!(WrongCall(format!(
                "{word} is not under testcases/PROBLEM. Give a program with --cmd, and another folder of cases with --cases."
            ))),
            _ => by_name?,
        });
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

fn by_name<'a>(workspace: &'a Workspace, word: &str) -> Result<Request<'a>> {
    let halves = word.split_once('/').filter(|(name, _)| !name.is_empty());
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
