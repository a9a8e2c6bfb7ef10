//! Builds a package's programs with Cargo.

use crate::quiet_cargo::quiet_cargo;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Message, Package};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Stdio;

pub struct Build {
    pub executable: PathBuf,
    /// One for the program, and one for each crate that went into it.
    pub artifacts: Vec<Artifact>,
}

/// Makes the release build. The compiler's messages go to standard error.
pub fn build(package: &Package, arguments: &[&OsStr]) -> Result<Build> {
    let output = quiet_cargo("build")
        .args(["--release", "--message-format=json-render-diagnostics"])
        .args(["--manifest-path", package.manifest_path.as_str()])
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
        binaries.partition(|artifact| artifact.target.name == package.name);
    let (([binary], _) | ([], [binary])) = (&named[..], &others[..]) else {
        bail!("the crate needs one binary, or one named {}", package.name);
    };
    let executable = binary.executable.clone().unwrap_or_default().into();
    Ok(Build {
        executable,
        artifacts,
    })
}
