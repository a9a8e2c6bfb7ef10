//! Builds a package's programs with Cargo.

use crate::compiled::Compiled;
use crate::workspace::Workspace;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Message, Package, Target};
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
    pub copy: Compiled,
    /// Where Cargo put it, and where the next build may put another.
    pub executable: PathBuf,
    /// One for the program, and one for each crate that went into it.
    pub artifacts: Vec<Artifact>,
}

/// Builds one program. The compiler's messages go to standard error.
pub fn build(workspace: &Workspace, package: &Package, arguments: &[&str]) -> Result<Build> {
    let builds = &workspace.builds;
    builds.up_to_date(|| call_cargo(workspace, package, arguments))
}

fn call_cargo(workspace: &Workspace, package: &Package, arguments: &[&str]) -> Result<Build> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet"]);
    // A terminal shows that a build is going on. `test.sh` has the same rule.
    if io::stderr().is_terminal() && env::var_os("CARGO_TERM_PROGRESS_WHEN").is_none() {
        cargo.args(PROGRESS_BAR);
    }
    let output = cargo
        .arg("--message-format=json-render-diagnostics")
        .args(["--manifest-path", package.manifest_path.as_str()])
        .args(arguments)
        .envs(workspace.builds.variables())
        .stderr(Stdio::inherit())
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
    let copy = Compiled::empty(&workspace.target)?;
    std::fs::copy(&executable, copy.binary()).context("cannot copy the program")?;
    Ok(Build {
        copy,
        executable,
        artifacts,
    })
}

/// What to build and how, if `call` is a `cargo run` of one program of the workspace.
/// It is typed in the crate `owner`, and may have no option but those below.
pub(crate) fn plain_run<'a>(
    workspace: &'a Workspace,
    mut owner: &'a str,
    call: &'a str,
) -> Option<(&'a Package, [&'a str; 3])> {
    let words = call.strip_prefix("cargo run")?.split([' ', '=', '"', '\'']);
    let mut words = words.filter(|word| !word.is_empty());
    let (mut profile, mut kind, mut name) = ("--profile=dev", "--bin", None);
    while let Some(word) = words.next() {
        match word {
            "-q" | "--quiet" | "--" => {}
            "-r" | "--release" | "-qr" | "-rq" => profile = "--release",
            "-p" | "--package" => owner = words.next()?,
            "--bin" | "--example" if name.is_none() => (kind, name) = (word, Some(words.next()?)),
            _ => return None,
        }
    }
    let package = workspace.members.iter().find(|one| one.name == owner)?;
    let name = name.or(package.default_run.as_deref());
    let is_named = |target: &&Target| name.is_none_or(|name| name == target.name);
    let named = package.targets.iter().filter(is_named);
    let fitting = named.filter(|target| target.is_kind(kind[2..].into()));
    Some((package, [profile, kind, &fitting.exactly_one().ok()?.name]))
}
