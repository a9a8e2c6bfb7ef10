//! Builds a solution with Cargo.

use crate::workspace::Problem;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Build {
    pub executable: PathBuf,
    /// One for the solution, and one for each crate that went into it.
    pub artifacts: Vec<Artifact>,
}

/// Makes the release build. The compiler's messages go to standard error.
pub fn build(problem: &Problem, arguments: &[&OsStr]) -> Result<Build> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--release",
            "--quiet",
            "--message-format=json-render-diagnostics",
        ])
        .args(["--manifest-path", problem.package.manifest_path.as_str()])
        .args(arguments)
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
        binaries.partition(|artifact| artifact.target.name == problem.name);
    let (([binary], _) | ([], [binary])) = (&named[..], &others[..]) else {
        bail!("the crate needs one binary, or one named {}", problem.name);
    };
    let executable = binary.executable.clone().unwrap_or_default().into();
    Ok(Build {
        executable,
        artifacts,
    })
}
