//! The problems that a call names, and the cases that it asks of each.

use super::options::Options;
use super::request::{self, Part};
use crate::cases::pairing::is_beyond_statement;
use crate::cases::{self, Case};
use crate::exit::WrongCall;
use crate::terminal::{count, say, visible};
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// What is asked of one problem.
pub struct Selection<'a> {
    pub problem: &'a Problem,
    folder: PathBuf,
    /// The problem itself was asked for, and not only some of its cases.
    is_whole: bool,
    asked_cases: Vec<String>,
    /// Those of them that run whatever happens.
    named_cases: Vec<String>,
}

/// In the order of the call. An unknown name is refused here, before anything runs.
pub fn of<'a>(workspace: &'a Workspace, options: &Options) -> Result<Vec<Selection<'a>>> {
    if let Some(folder) = &options.cases {
        ensure!(
            folder.is_dir(),
            WrongCall(format!("{} is not a folder", folder.display()))
        );
    }
    let requests = request::all(workspace, &options.problems, options.cases.as_deref())?;
    let names = requests.iter().map(|request| request.problem.name.clone());
    let problems = workspace.select(&Vec::from_iter(names))?;
    let is_one = problems.len() == 1 && !options.problems.is_empty();
    ensure!(
        is_one || (options.cmd.is_none() && options.cases.is_none()),
        WrongCall("--cmd and --cases need exactly one problem".to_owned())
    );
    let select = |problem: &'a Problem| {
        let folder = options.cases.as_ref().unwrap_or(&problem.cases);
        let own = requests
            .iter()
            .filter(|request| request.problem.name == problem.name);
        let (mut names, mut paths) = (Vec::new(), Vec::new());
        let mut is_whole = requests.is_empty();
        for request in own {
            match &request.part {
                Part::All => is_whole = true,
                Part::Named(name) => names.push(name.as_str()),
                Part::Path(path) => paths.push(path.as_str()),
            }
        }
        let (mut named_cases, by_path) = (case_names(&names, folder)?, case_names(&paths, folder)?);
        let asked_cases = [&named_cases[..], &by_path].concat();
        // Several paths are most likely the shell's list for `*.in`, which names no case on purpose.
        named_cases.extend(by_path.into_iter().all_equal_value());
        Ok(Selection {
            problem,
            folder: folder.clone(),
            is_whole,
            asked_cases,
            named_cases,
        })
    };
    problems.into_iter().map(select).collect()
}

fn case_names(typed: &[&str], folder: &Path) -> Result<Vec<String>> {
    if typed.is_empty() {
        return Ok(Vec::new());
    }
    let as_wrong_call = |error| anyhow!(WrongCall(format!("{error:#}")));
    let all = cases::in_folder(folder, drop).map_err(as_wrong_call)?;
    let names = typed.iter().map(|text| cases::name_of(text, &all, folder));
    names.map_ok(str::to_owned).collect()
}

impl Selection<'_> {
    pub fn names(&self, case: &Case) -> bool {
        self.named_cases.contains(&case.name)
    }

    /// The cases to judge. A note tells of those that are left out.
    pub fn cases(&self, with_beyond_statement: bool) -> Result<Vec<Case>> {
        let notify = |notice| say(visible(&format!("  {notice}")));
        let mut cases = cases::in_folder(&self.folder, notify)?;
        cases.retain(|case| self.is_whole || self.asked_cases.contains(&case.name));
        let asked = cases.len();
        cases.retain(|case| {
            with_beyond_statement || !is_beyond_statement(&case.name) || self.names(case)
        });
        if cases.len() < asked {
            let beyond = count(asked - cases.len(), "beyond-statement case");
            say(format!(
                "  note: left out {beyond}, which no judge would ask of a program"
            ));
        }
        let folder = self.folder.display();
        ensure!(!cases.is_empty(), "no cases are left in {folder}\nTo run a beyond-statement case, name it as PROBLEM/CASE.");
        Ok(cases)
    }
}
