//! The test script's options, and the problems that they select.

use crate::exit::WrongCall;
use crate::session::Session;
use crate::terminal::{say, visible};
use crate::workspace::{time_limit, Workspace};
use anyhow::{anyhow, ensure, Result};
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge this shell command instead of the solution (needs one problem)
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub(crate) cmd: Option<String>,
    /// Use the cases in this folder instead (needs one problem)
    #[arg(long, value_name = "DIR")]
    pub(crate) cases: Option<PathBuf>,
    /// Replace the problem's time limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit(text.parse()?))]
    pub(crate) time_limit: Option<Duration>,
    /// Replace the problem's memory limit
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    pub(crate) memory_limit: Option<u32>,
    /// Then judge this many random inputs against the problem's brute force
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) random: Option<u32>,
    /// Replay the random inputs of an earlier run [default: a fresh seed]
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
}

/// True if everything passed.
pub fn test(workspace: &Workspace, options: &Options) -> Result<bool> {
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

    let mut session = Session::new(workspace, options);
    for problem in problems {
        say(visible(
            format!("{}  {}", problem.name, problem.title).trim_end(),
        ));
        let result = session.problem(problem);
        session.record_error(&problem.name, result);
    }
    if options.problems.is_empty() {
        for name in workspace.case_folders_without_a_crate()? {
            let error = anyhow!("no crate with [package.metadata.problem] has this name");
            session.record_error(&format!("testcases/{name}"), Err(error));
        }
    }
    Ok(session.finish())
}
