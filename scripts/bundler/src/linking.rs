//! Prepares a compiler for one solution's bundle.

use crate::crates::{Crate, Crates};
use crate::rustc::Rustc;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The compiler at `path`, or else Cargo's, with the crates that are not inlined, as on AtCoder.
pub fn compiler(crates: &Crates, path: Option<&Path>) -> Result<Rustc> {
    let mut rustc = Rustc::new(path)?;
    rustc.edition = crates.edition();
    let crates = &crates.list;
    let mut libraries: Vec<PathBuf> = Vec::new();
    let mut arguments = Vec::new();
    for (number, this) in crates.iter().enumerate() {
        let kept = this
            .dependencies
            .iter()
            .filter(|(_, index)| !crates[*index].inlined);
        let externs =
            kept.map(|(name, index)| format!("--extern={name}={}", libraries[*index].display()));
        let externs = externs.collect_vec();
        let mut library = PathBuf::from(&this.artifact.filenames[0]);
        if this.inlined {
            arguments.extend(externs);
        } else {
            if path.is_some() {
                library = rustc
                    .folder
                    .path()
                    .join(format!("lib{}-{number}.rlib", this.artifact.target.name));
                build_library(&rustc, this, &externs, &library)?;
            }
            arguments.extend(
                library
                    .parent()
                    .map(|folder| format!("-Ldependency={}", folder.display())),
            );
        }
        libraries.push(library);
    }
    rustc.link_arguments = arguments.into_iter().unique().collect();
    Ok(rustc)
}

/// One compiler cannot link another's libraries, so it builds its own.
fn build_library(compiler: &Rustc, this: &Crate, externs: &[String], library: &Path) -> Result<()> {
    if let Some(obstacle) = this.obstacle() {
        bail!(
            "{} {obstacle}, so it cannot be built with --rustc",
            this.package.name
        );
    }
    let target = &this.artifact.target;
    let features = this
        .artifact
        .features
        .iter()
        .map(|name| format!("--cfg=feature={name:?}"));
    let output = compiler.call(|rustc| {
        rustc.args([
            target.src_path.as_str(),
            "-O",
            "--crate-type=rlib",
            "--cap-lints=allow",
        ]);
        rustc.args([
            "--crate-name",
            &target.name,
            "--edition",
            target.edition.as_str(),
        ]);
        rustc.arg("-L").arg(compiler.folder.path());
        rustc.args(features).args(externs).arg("-o").arg(library)
    })?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
