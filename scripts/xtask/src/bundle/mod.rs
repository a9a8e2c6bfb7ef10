//! `cargo xtask bundle`: one file for each solution, and never an unchecked one.
//!
//! `crates` finds what the solution is built from, `assemble` joins it into one text, `trim` cuts
//! what is not reached, and `check` compiles and judges the result. Each step edits the authors'
//! own text, so their layout and comments survive.

mod assemble;
mod cfg;
mod check;
mod crates;
mod edits;
mod flatten;
mod index;
mod mentions;
mod notice;
mod reach;
mod reroot;
mod resolve;
mod rustc;
mod trim;

use crate::terminal::{note, report, say, visible};
use crate::workspace::{Problem, Workspace};
use crate::WrongCall;
use anyhow::{ensure, Context, Result};
use crates::Crate;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

pub use rustc::Rustc;

const SOURCE_LIMITS: [(&str, usize); 5] = [
    ("Codeforces", 64_000),
    ("CSES", 128_000),
    ("Kattis", 128 << 10),
    ("AtCoder", 512 << 10),
    ("Library Checker", 1 << 20),
];

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Inline only this workspace's code, for a judge that has proconio and itertools
    #[arg(long)]
    keep_crates: bool,
    /// Print just the source (needs one problem)
    #[arg(long)]
    stdout: bool,
    /// Check with this compiler, such as a judge's older one
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

pub fn command(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.select(&options.problems)?;
    ensure!(
        !options.stdout || problems.len() == 1,
        WrongCall("--stdout needs exactly one problem".to_owned())
    );
    let folder = workspace.target.join("submit");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let path_of = |problem: &Problem| folder.join(format!("{}.rs", problem.name));
    // Older files go first, so that not even an interrupted run leaves a stale one.
    for path in problems
        .iter()
        .map(|problem| path_of(problem))
        .filter(|path| path.exists())
    {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    let mut all_good = true;
    for problem in problems {
        if let Err(error) = write_checked(problem, options, &path_of(problem)) {
            report(&error.context(format!("no bundle for {}", problem.name)));
            all_good = false;
        }
    }
    Ok(all_good)
}

/// The bundle that `bundle` would write, not yet checked.
pub fn source(problem: &Problem) -> Result<String> {
    join(&crates::of(problem, false)?)
}

/// Always trimmed by the workspace's compiler, so that `--rustc` cannot change the bytes.
fn join(crates: &[Crate]) -> Result<String> {
    let rustc = Rustc::new(None)?.linking(crates)?;
    trim::trim(&assemble::assemble(crates)?, &rustc)
}

fn write_checked(problem: &Problem, options: &Options, path: &Path) -> Result<()> {
    let crates = crates::of(problem, options.keep_crates)?;
    let source = join(&crates)?;
    let rustc = Rustc::new(options.rustc.as_deref())?.linking(&crates)?;
    let checked = check::check(problem, &source, &rustc)?;

    let draft = path.with_extension("part");
    fs::write(&draft, &source)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    let summary = format!("{}  {} bytes  ({checked})", path.display(), source.len());
    if options.stdout {
        // Not through `say`, which would strip an escape character from a string literal.
        let _ = std::io::Write::write_all(&mut std::io::stdout(), source.as_bytes());
    } else {
        say(visible(&summary));
    }
    let judges = SOURCE_LIMITS
        .iter()
        .filter(|(_, limit)| source.len() > *limit)
        .map(|(judge, limit)| format!("{judge} ({limit})"))
        .join(", ");
    if !judges.is_empty() {
        note(format!(
            "warning: {} has {} bytes, too many for {judges}",
            problem.name,
            source.len()
        ));
    }
    Ok(())
}
