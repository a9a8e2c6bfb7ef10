//! The workspace's commands. `scripts/README.md` is their manual.

mod bench;
mod built;
mod bundle;
mod columns;
mod new;
mod trace;

use anyhow::Result;
use clap::Parser;
use judge::workspace::Workspace;
use std::process::ExitCode;

/// Commands for the problems of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Judge solutions on their cases
    Test(judge::script::Options),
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
}

/// True if everything that was asked for succeeded.
fn perform(task: Task) -> Result<bool> {
    let workspace = &Workspace::load()?;
    match task {
        Task::Test(options) => judge::script::test(workspace, &options),
        Task::Bundle(options) => bundle::command(workspace, &options),
        Task::New { name } => new::command(workspace, &name).map(|()| true),
        Task::Trace(options) => trace::command(workspace, &options).map(|()| true),
        Task::Bench => bench::command(workspace).map(|()| true),
    }
}

fn main() -> ExitCode {
    judge::run::supervise_if_asked();
    judge::exit::code(perform(Task::parse()))
}
