//! The problems that a call names, and the cases that it asks of each.

use super::options::Options;
use crate::cases::pairing::is_beyond_statement;
use crate::cases::{self, Case};
use crate::exit::WrongCall;
use crate::terminal::{count, say, visible};
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Result};
use std::path::PathBuf;

/// What is asked of one problem.
pub struct Selection<'a> {
    pub problem: &'a Problem,
    folder: PathBuf,
    /// The problem itself was asked for, and not only some of its cases.
    is_whole: bool,
    named_cases: Vec<String>,
}

/// In the order of the call. An unknown name is refused here, before anything runs.
pub fn of<'a>(workspace: &'a Workspace, options: &Options) -> Result<Vec<Selection<'a>>> {
    let parts = options.problems.iter().map(|text| split(text).0.to_owned());
    let problems = workspace.select(&Vec::from_iter(parts))?;
    let is_one = problems.len() == 1 && !options.problems.is_empty();
    ensure!(
        is_one || (options.cmd.is_none() && options.cases.is_none()),
        WrongCall("--cmd and --cases need exactly one problem".to_owned())
    );
    if let Some(folder) = &options.cases {
        ensure!(
            folder.is_dir(),
            WrongCall(format!("{} is not a folder", folder.display()))
        );
    }
    let mut selections = Vec::new();
    for problem in problems {
        let mut selection = Selection {
            problem,
            folder: options.cases.as_ref().unwrap_or(&problem.cases).clone(),
            is_whole: options.problems.is_empty(),
            named_cases: Vec::new(),
        };
        for (part, case) in options.problems.iter().map(|text| split(text)) {
            if workspace.named(part)?.name == problem.name {
                selection.ask(case)?;
            }
        }
        selections.push(selection);
    }
    Ok(selections)
}

fn split(text: &str) -> (&str, Option<&str>) {
    let parts = text.split_once('/');
    parts.map_or((text, None), |(problem, case)| (problem, Some(case)))
}

impl Selection<'_> {
    fn ask(&mut self, case: Option<&str>) -> Result<()> {
        match case {
            None => self.is_whole = true,
            Some(name) => {
                cases::ensure_has(&self.folder, name)?;
                self.named_cases.push(name.to_owned());
            }
        }
        Ok(())
    }

    pub fn names(&self, case: &Case) -> bool {
        self.named_cases.contains(&case.name)
    }

    /// The cases to judge. A note tells of those that are left out.
    pub fn cases(&self, with_beyond_statement: bool) -> Result<Vec<Case>> {
        let notify = |notice| say(visible(&format!("  {notice}")));
        let mut cases = cases::in_folder(&self.folder, notify)?;
        cases.retain(|case| self.is_whole || self.names(case));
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
        ensure!(!cases.is_empty(), "no cases are left in {folder}");
        Ok(cases)
    }
}
