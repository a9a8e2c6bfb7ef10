//! What is judged, and under which limits. The call is read once, before anything runs.

use super::file_or_command;
use super::options::Options;
use crate::building::languages::{CARGO_CHECKS, FOR_CHECKS};
use crate::building::source_file::SourceFile;
use crate::building::{cargo, Built};
use crate::exit::WrongCall;
use crate::judging::crash::Crash;
use crate::run::{Job, Limits, Program};
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, bail, Result};
use std::time::Duration;

enum Kind {
    /// Each problem's own.
    Crate,
    File(SourceFile),
    Command(String),
}

pub struct Subject {
    kind: Kind,
    /// `--checked` was given, and changes the build.
    pub has_checks: bool,
    time_limit: Option<Duration>,
    memory_limit_mb: Option<u32>,
}

impl Subject {
    pub fn of(options: &Options) -> Result<Self> {
        let kind = match &options.cmd {
            None => Kind::Crate,
            Some(text) => {
                file_or_command::file(text).map_or_else(|| Kind::Command(text.clone()), Kind::File)
            }
        };
        let has_checks = match &kind {
            Kind::Crate => options.checked,
            Kind::File(file) => options.checked && file.language.checks.is_some(),
            Kind::Command(line) if options.checked => {
                let rule =
                    "--checked builds a crate or a source file, but --cmd gives a shell command";
                let advice = file_or_command::advice(line).unwrap_or_default();
                bail!(WrongCall(format!("{rule}\n{advice}")));
            }
            Kind::Command(_) => false,
        };
        Ok(Self {
            kind,
            has_checks,
            time_limit: options.time_limit,
            memory_limit_mb: options.memory_limit,
        })
    }

    pub fn is_a_crate(&self) -> bool {
        matches!(self.kind, Kind::Crate)
    }

    /// What becomes of a problem's own limits.
    fn limits(&self, own: Limits) -> Limits {
        let mut allowed = own;
        if let Kind::File(file) = &self.kind {
            allowed = file.language.allowance.widen(allowed);
        }
        if self.has_checks {
            allowed = FOR_CHECKS.widen(allowed);
        }
        let given_bytes = self.memory_limit_mb.map(|mb| u64::from(mb) << 20);
        Limits {
            time: self.time_limit.unwrap_or(allowed.time),
            memory_bytes: given_bytes.unwrap_or(allowed.memory_bytes),
        }
    }

    pub fn build(&self, workspace: &Workspace, problem: &Problem) -> Result<Built> {
        let limits = self.limits(problem.limits);
        let built = match &self.kind {
            Kind::Crate => {
                let checks = if self.has_checks { CARGO_CHECKS } else { &[] };
                let place = cargo::build(workspace, &problem.package, checks).map(|it| it.copy);
                place.map(|place| Built::new(Job::new(place.program(), limits), Some(place)))
            }
            Kind::File(file) => file.build(workspace, problem, self.has_checks, limits),
            Kind::Command(line) => Ok(Built::new(
                Job::new(Program::Shell(line.clone()), limits),
                None,
            )),
        };
        built.map_err(
            |error| match self.has_checks && self.builds_plainly(workspace, problem) {
                true => blaming_the_checks(&error),
                false => error,
            },
        )
    }

    fn builds_plainly(&self, workspace: &Workspace, problem: &Problem) -> bool {
        note("  building once more, to see whether the checks are the cause");
        match &self.kind {
            Kind::File(file) => file.builds_plainly(&workspace.target).unwrap_or(false),
            _ => cargo::builds_plainly(workspace, &problem.package),
        }
    }

    /// An error if this crash, on the first case, means that the shell cannot run the command.
    pub fn ensure_it_started(&self, crash: &Crash) -> Result<()> {
        if let (Kind::Command(line), true) = (&self.kind, crash.is_from_the_shell()) {
            let mut lines = crash.message.clone();
            lines.extend(file_or_command::advice(line));
            bail!("the shell cannot run the command\n{}", lines.join("\n"));
        }
        Ok(())
    }
}

/// Without the advice that follows the error's first line, since that is for a faulty program.
fn blaming_the_checks(error: &anyhow::Error) -> anyhow::Error {
    anyhow!(
        "{}, caused by --checked: the program builds without that option\n\
        For the usual reasons, see scripts/checked.md.",
        error.to_string().lines().next().unwrap_or_default()
    )
}
