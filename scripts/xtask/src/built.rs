//! Joins the judge's build of a solution to the bundler.

use anyhow::Result;
use bundler::Crates;
use cargo_metadata::Package;
use judge::workspace::Workspace;

/// Builds the package, and gives the crates that went into it.
pub fn crates(workspace: &Workspace, package: &Package, keep_crates: bool) -> Result<Crates> {
    let build = judge::building::cargo::build(workspace, package, &[])?;
    Crates::of(package, &build.executable, &build.artifacts, keep_crates)
}
