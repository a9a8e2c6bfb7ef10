//! Builds a package's programs with Cargo.

use super::cargo_folder::CargoFolder;
use super::place::Place;
use crate::workspace::Workspace;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Message, Package};
use itertools::Itertools;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Options, not variables, which a judged program or a checker that runs Cargo would inherit.
/// The bar is narrow, since one that is wider than the terminal fills the screen.
const PROGRESS_BAR: [&str; 2] = [
    "--config=term.progress.when='always'",
    "--config=term.progress.width=50",
];

pub struct Build {
    /// The one to run.
    pub copy: Place,
    /// Where Cargo put it, and where the next build may put another.
    pub executable: PathBuf,
    /// One for the program, and one for each crate that went into it.
    pub artifacts: Vec<Artifact>,
}

/// Makes the release build of one program. The compiler's messages go to standard error.
pub fn build(workspace: &Workspace, package: &Package, arguments: &[&str]) -> Result<Build> {
    let mut cargo = command();
    build_with(cargo.arg("--release").args(arguments), workspace, package)
}

/// A release build that prints nothing.
pub(crate) fn builds_plainly(workspace: &Workspace, package: &Package) -> bool {
    build_with(
        command().arg("--release").stderr(Stdio::null()),
        workspace,
        package,
    )
    .is_ok()
}

/// The start of a call, for `build_with`.
pub(crate) fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet"]).stderr(Stdio::inherit());
    // A terminal shows that a build is going on. `test.sh` has the same rule.
    if io::stderr().is_terminal() && env::var_os("CARGO_TERM_PROGRESS_WHEN").is_none() {
        cargo.args(PROGRESS_BAR);
    }
    cargo
}

pub(crate) fn build_with(
    cargo: &mut Command,
    workspace: &Workspace,
    package: &Package,
) -> Result<Build> {
    let folder = CargoFolder::new(workspace);
    cargo.envs(folder.variables());
    folder.up_to_date(|lock| call(workspace, package, cargo.stdin(lock)))
}

fn call(workspace: &Workspace, package: &Package, cargo: &mut Command) -> Result<Build> {
    let output = cargo
        .arg("--message-format=json-render-diagnostics")
        .args(["--manifest-path", package.manifest_path.as_str()])
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "build error");
    let artifacts = Message::parse_stream(&output.stdout[..])
        .filter_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
            _ => None,
        })
        .collect_vec();
    let binaries = artifacts
        .iter()
        .filter(|artifact| artifact.executable.is_some());
    let (named, others): (Vec<&Artifact>, Vec<&Artifact>) =
        binaries.partition(|artifact| artifact.target.name == package.name);
    let (([binary], _) | ([], [binary])) = (&named[..], &others[..]) else {
        bail!("the crate needs one binary, or one named {}", package.name);
    };
    let executable = binary.executable.clone().unwrap_or_default().into();
    let copy = Place::empty(&workspace.target)?;
    std::fs::copy(&executable, copy.binary()).context("cannot copy the program")?;
    Ok(Build {
        copy,
        executable,
        artifacts,
    })
}
