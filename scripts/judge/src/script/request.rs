//! Reads one word of the call: `PROBLEM`, `PROBLEM/CASE`, or a path under `testcases/PROBLEM`.

use crate::exit::WrongCall;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Result};
use std::path::{self, Path, MAIN_SEPARATOR};

pub struct Request<'a> {
    pub problem: &'a Problem,
    /// A case's name, or the path of its file inside the folder of cases.
    pub case: Option<String>,
}

impl<'a> Request<'a> {
    pub fn of(workspace: &'a Workspace, text: &str) -> Result<Self> {
        let path = Path::new(text);
        let by_name = Self::by_name(workspace, text);
        // In a folder of cases, every word is such a path, but `maze` is still a problem's name.
        let by_path = Self::by_path(workspace, path).filter(|_| by_name.is_err() || path.is_file());
        // It starts with a folder that exists.
        let is_a_path = path.ancestors().skip(1).any(Path::is_dir);
        match by_path {
            Some(request) => Ok(request),
            None if by_name.is_err() && is_a_path => bail!(WrongCall(format!(
                "{text} is not under testcases/PROBLEM. Give a program with --cmd, and another folder of cases with --cases."
            ))),
            None => by_name,
        }
    }

    fn by_name(workspace: &'a Workspace, text: &str) -> Result<Self> {
        let parts = text.split_once('/').filter(|(part, _)| !part.is_empty());
        let (part, case) = parts.map_or((text, None), |(part, case)| (part, Some(case.into())));
        Ok(Self {
            problem: workspace.named(part)?,
            case,
        })
    }

    /// Links are followed only up to the problem's folder, since a case may be a link to anywhere.
    fn by_path(workspace: &'a Workspace, path: &Path) -> Option<Self> {
        let path = path::absolute(path).ok()?;
        path.ancestors().find_map(|folder| {
            let real = folder.canonicalize().ok()?;
            let owns_it =
                |problem: &&Problem| problem.cases.canonicalize().is_ok_and(|own| own == real);
            let problem = workspace.problems.iter().find(owns_it)?;
            let inside = path.strip_prefix(folder).ok()?.to_string_lossy();
            let case = (!inside.is_empty()).then(|| inside.replace(MAIN_SEPARATOR, "/"));
            Some(Self { problem, case })
        })
    }
}
