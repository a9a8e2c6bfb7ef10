//! Calls a bare compiler, as a judge does.

use crate::bare_rustc;
use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub struct Rustc {
    program: OsString,
    pub(crate) folder: TempDir,
    /// The one that `diagnose` uses.
    pub(crate) edition: &'static str,
    pub(crate) link_arguments: Vec<String>,
}

impl Rustc {
    /// The compiler at `path`, or else the one that Cargo uses.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let usual = || std::env::var_os("RUSTC").unwrap_or("rustc".into());
        Ok(Self {
            program: path.map_or_else(usual, Into::into),
            edition: "2021",
            folder: tempfile::tempdir()?,
            link_arguments: Vec::new(),
        })
    }

    pub(crate) fn call(
        &self,
        prepare: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<Output> {
        prepare(&mut bare_rustc::command(&self.program))
            .output()
            .with_context(|| format!("cannot run {:?}", self.program))
    }

    pub(crate) fn host(&self) -> Result<String> {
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

    fn compile(&self, source: &str, output: &Path, arguments: &[&str]) -> Result<Output> {
        let path = self.folder.path().join("main.rs");
        std::fs::write(&path, source)?;
        self.call(|rustc| {
            rustc.arg(&path).args(["-O", "-o"]).arg(output);
            rustc.args(arguments).args(&self.link_arguments)
        })
    }

    /// The binary, which lasts until the next build, and the compiler's warnings.
    pub fn build(&self, source: &str, edition: &str) -> Result<(PathBuf, String)> {
        let name = format!("main{}", std::env::consts::EXE_SUFFIX);
        let binary = self.folder.path().join(name);
        let output = self.compile(source, &binary, &["--edition", edition])?;
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "\n{messages}");
        Ok((binary, messages))
    }

    /// The errors in `source`, and what `lints` find whether it allows them or not.
    pub(crate) fn diagnose(&self, source: &str, lints: &[&str]) -> Result<Vec<Diagnostic>> {
        self.diagnose_as(self.edition, source, lints)
    }

    pub(crate) fn diagnose_as(
        &self,
        edition: &str,
        source: &str,
        lints: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        let mut arguments = vec!["--edition", edition, "--emit=metadata"];
        arguments.extend(["--error-format=json", "--cap-lints=allow"]);
        arguments.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        let metadata = self.folder.path().join("main.rmeta");
        let messages = String::from_utf8(self.compile(source, &metadata, &arguments)?.stderr)?;
        Ok(messages
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect())
    }
}
