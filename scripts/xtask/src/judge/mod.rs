//! `cargo xtask test`: a line for each case, and a total that cannot pass by accident.

pub mod cases;
mod compare;
pub mod verdict;

use crate::run::Program;
use crate::terminal::{say, visible};
use crate::workspace::{time_limit, Limits, Problem, Workspace};
use crate::{cargo, WrongCall};
use anyhow::{ensure, Result};
use std::path::PathBuf;
use std::time::Duration;
use verdict::Outcome;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge this shell command instead of the solution (needs one problem)
    #[arg(long, value_name = "COMMAND", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    cmd: Option<String>,
    /// Use the .in/.out pairs in this folder instead (needs one problem)
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Replace the problem's time limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit(text.parse()?))]
    time_limit: Option<Duration>,
}

pub fn command(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.select(&options.problems)?;
    ensure!(
        options.problems.len() == 1 || (options.cmd.is_none() && options.cases.is_none()),
        WrongCall("--cmd and --cases need exactly one problem".to_owned())
    );
    if let Some(folder) = &options.cases {
        ensure!(
            folder.is_dir(),
            WrongCall(format!("{} is not a folder", folder.display()))
        );
    }

    let (mut passed, mut failed) = (0, 0);
    let mut record = |outcome: Outcome| {
        say(outcome.to_string());
        *(if outcome.passed() {
            &mut passed
        } else {
            &mut failed
        }) += 1;
    };
    for problem in problems {
        say(visible(
            format!("{}  {}", problem.name, problem.title).trim_end(),
        ));
        if let Err(error) = judge_problem(problem, options, &mut record) {
            record(Outcome::broken(&problem.name, &error));
        }
    }
    if options.problems.is_empty() {
        for name in cases::folders_without_a_crate(workspace)? {
            let error = anyhow::anyhow!("no crate with [package.metadata.problem] has this name");
            record(Outcome::broken(&format!("testcases/{name}"), &error));
        }
    }
    say(format!("{passed} passed, {failed} failed"));
    Ok(failed == 0)
}

fn judge_problem(
    problem: &Problem,
    options: &Options,
    record: &mut impl FnMut(Outcome),
) -> Result<()> {
    let program = match &options.cmd {
        Some(line) => Program::Shell(line.clone()),
        None => Program::Binary(cargo::build(problem, &[])?.executable.into()),
    };
    let time = options.time_limit.unwrap_or(problem.limits.time);
    let limits = Limits {
        time,
        ..problem.limits
    };
    for case in cases::in_folder(options.cases.as_ref().unwrap_or(&problem.cases))? {
        record(verdict::judge(&problem.name, &case, &program, limits));
    }
    Ok(())
}
