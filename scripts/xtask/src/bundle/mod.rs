//! `cargo xtask bundle`: one file for each solution, and never an unchecked one.

mod check;
mod judges;

use crate::built;
use anyhow::{ensure, Context, Result};
use judge::exit::WrongCall;
use judge::terminal::{note, report, say, visible};
use judge::workspace::{Problem, Workspace};
use std::fs;
use std::path::{Path, PathBuf};

const FASTOUT_HINT: &str = r#"#[fastout] is a proc macro, so it works only on AtCoder. For that, bundle with --keep-crates, and
put `proconio = { workspace = true, features = ["derive"] }` in the crate's Cargo.toml.
`writeln!(console, ..)` on a common::Console buffers the output just as well, on every judge."#;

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
        if let Err(error) = write_checked(workspace, problem, options, &path_of(problem)) {
            report(&error.context(format!("no bundle for {}", problem.name)));
            if uses_fastout(problem) {
                note(FASTOUT_HINT);
            }
            all_good = false;
        }
    }
    Ok(all_good)
}

fn uses_fastout(problem: &Problem) -> bool {
    let mut binaries = problem
        .package
        .targets
        .iter()
        .filter(|target| target.is_bin());
    binaries.any(|binary| {
        fs::read_to_string(&binary.src_path).is_ok_and(|text| text.contains("fastout]"))
    })
}

/// Bare `rustc` means edition 2015, and answers a bundle with a page of errors.
fn first_comment(problem: &Problem, options: &Options, edition: &str) -> String {
    let name = &problem.name;
    match options.keep_crates {
        true => {
            format!("// Compile as edition {edition}, on a judge that has the crates it uses.\n")
        }
        false => format!("// Compile with: rustc --edition {edition} -O {name}.rs\n"),
    }
}

fn write_checked(
    workspace: &Workspace,
    problem: &Problem,
    options: &Options,
    path: &Path,
) -> Result<()> {
    let crates = built::crates(workspace, &problem.package, options.keep_crates)?;
    for (name, edition) in crates.older_than_2021() {
        note(format!(
            "warning: {name} is of edition {edition}, but a bundle is checked and submitted as 2021 \
             or 2024, where closures capture differently\n  \
             To test what you submit, set edition = \"2021\" in its Cargo.toml."
        ));
    }
    let rustc = bundler::compiler(&crates, options.rustc.as_deref())?;
    let source = first_comment(problem, options, crates.edition()) + &bundler::bundle(&crates)?;
    let checked = check::check(workspace, problem, &source, &rustc, crates.edition())?;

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
    let judges = judges::with_a_limit_below(source.len());
    if !judges.is_empty() {
        note(format!(
            "warning: {} has {} bytes, too many for {judges}",
            problem.name,
            source.len()
        ));
    }
    Ok(())
}
