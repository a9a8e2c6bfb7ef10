//! The workspace's commands. `scripts/README.md` is their manual.

mod bench;
mod bundle;
mod cargo;
mod judge;
mod new;
mod run;
mod terminal;
mod trace;
mod workspace;

use anyhow::Result;
use clap::Parser;
use std::process::ExitCode;
use workspace::Workspace;

/// Commands for the problems of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Judge solutions on their stored cases
    Test(judge::Options),
    /// Write each solution as one checked file, ready to submit
    Bundle(bundle::Options),
    /// Start a new problem
    New {
        /// The crate's name, such as boj-1697
        name: String,
    },
    /// Show what a solution's BFS does on an input
    Trace(trace::Options),
    /// Race the solutions against tuned C++
    Bench,
    /// Run one program under limits, for the other commands
    #[command(hide = true)]
    Supervise { job: String },
}

/// A mistake in the command line, which gets exit code 2.
#[derive(Debug)]
struct WrongCall(String);

impl std::fmt::Display for WrongCall {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// True if everything that was asked for succeeded.
fn perform(task: Task) -> Result<bool> {
    match task {
        Task::Test(options) => judge::command(&Workspace::load()?, &options),
        Task::Bundle(options) => bundle::command(&Workspace::load()?, &options),
        Task::New { name } => new::command(&Workspace::load()?, &name).map(|()| true),
        Task::Trace(options) => trace::command(&Workspace::load()?, &options).map(|()| true),
        Task::Bench => bench::command(&Workspace::load()?).map(|()| true),
        Task::Supervise { job } => run::supervise(&job).map(|()| true),
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            terminal::report(&error);
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}
