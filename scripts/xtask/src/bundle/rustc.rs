//! Calls a bare compiler, as a judge does.

use super::crates::Crate;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub struct Rustc {
    program: OsString,
    is_cargos: bool,
    folder: TempDir,
    link_arguments: Vec<String>,
}

impl Rustc {
    /// The compiler at `path`, or else the one that Cargo uses.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let usual = std::env::var_os("RUSTC").unwrap_or("rustc".into());
        Ok(Self {
            program: path.map_or(usual, Into::into),
            is_cargos: path.is_none(),
            folder: tempfile::tempdir()?,
            link_arguments: Vec::new(),
        })
    }

    fn call(&self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Result<Output> {
        let mut command = Command::new(&self.program);
        // A judge has none of Cargo's variables, so `env!` must not find them here.
        for (name, _) in std::env::vars_os() {
            if name != "CARGO_HOME" && name.to_string_lossy().starts_with("CARGO") {
                command.env_remove(name);
            }
        }
        prepare(&mut command)
            .output()
            .with_context(|| format!("cannot run {:?}", self.program))
    }

    pub fn host(&self) -> Result<String> {
        let version = String::from_utf8(self.call(|rustc| rustc.arg("-vV"))?.stdout)?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(host.context("rustc does not name its host")?.to_owned())
    }

    pub fn editions(&self) -> Result<Vec<&'static str>> {
        let mut known = Vec::new();
        for edition in ["2021", "2024"] {
            let answer =
                self.call(|rustc| rustc.args(["--edition", edition, "--print=sysroot"]))?;
            known.extend(answer.status.success().then_some(edition));
        }
        ensure!(
            !known.is_empty(),
            "{:?} knows neither edition 2021 nor 2024",
            self.program
        );
        Ok(known)
    }

    /// Makes the crates that are not inlined available, as AtCoder does.
    pub fn linking(mut self, crates: &[Crate]) -> Result<Self> {
        let mut libraries: Vec<PathBuf> = Vec::new();
        let mut arguments = Vec::new();
        for (number, this) in crates.iter().enumerate() {
            let kept = this
                .dependencies
                .iter()
                .filter(|(_, index)| !crates[*index].inlined);
            let externs = kept
                .map(|(name, index)| format!("--extern={name}={}", libraries[*index].display()));
            let externs = externs.collect_vec();
            let mut library = PathBuf::from(&this.artifact.filenames[0]);
            if this.inlined {
                arguments.extend(externs);
            } else {
                if !self.is_cargos {
                    library = self
                        .folder
                        .path()
                        .join(format!("lib{}-{number}.rlib", this.artifact.target.name));
                    self.build_library(this, &externs, &library)?;
                }
                arguments.extend(
                    library
                        .parent()
                        .map(|folder| format!("-Ldependency={}", folder.display())),
                );
            }
            libraries.push(library);
        }
        self.link_arguments = arguments.into_iter().unique().collect();
        Ok(self)
    }

    /// One compiler cannot link another's libraries, so it builds its own.
    fn build_library(&self, this: &Crate, externs: &[String], library: &Path) -> Result<()> {
        if let Some(obstacle) = this.obstacle() {
            bail!("{obstacle}, so it cannot be built with --rustc");
        }
        let target = &this.artifact.target;
        let features = this
            .artifact
            .features
            .iter()
            .map(|name| format!("--cfg=feature={name:?}"));
        let output = self.call(|rustc| {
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
            rustc.arg("-L").arg(self.folder.path());
            rustc.args(features).args(externs).arg("-o").arg(library)
        })?;
        ensure!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }

    fn compile(&self, source: &str, arguments: &[&str]) -> Result<Output> {
        let path = self.folder.path().join("main.rs");
        std::fs::write(&path, source)?;
        self.call(|rustc| {
            rustc
                .arg(&path)
                .arg("-O")
                .arg("--out-dir")
                .arg(self.folder.path());
            rustc.args(arguments).args(&self.link_arguments)
        })
    }

    /// The binary, which lasts until the next build, and the compiler's warnings.
    pub fn build(&self, source: &str, edition: &str) -> Result<(PathBuf, String)> {
        let output = self.compile(source, &["--edition", edition])?;
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "\n{messages}");
        let name = format!("main{}", std::env::consts::EXE_SUFFIX);
        Ok((self.folder.path().join(name), messages))
    }

    /// The errors in `source`, and what `lints` find whether it allows them or not.
    pub fn diagnose(&self, source: &str, lints: &[&str]) -> Result<Vec<Diagnostic>> {
        let mut arguments = vec!["--edition=2021", "--emit=metadata", "--error-format=json"];
        arguments.push("--cap-lints=allow");
        arguments.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        let messages = String::from_utf8(self.compile(source, &arguments)?.stderr)?;
        Ok(messages
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect())
    }
}
