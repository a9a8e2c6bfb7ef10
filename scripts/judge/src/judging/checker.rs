//! A problem's own program for answers of which several are right, by testlib's convention.

use crate::building::cargo;
use crate::building::cargo_run;
use crate::building::place::Place;
use crate::run::excerpt::Excerpt;
use crate::run::{Job, Limits, Program};
use crate::terminal::quoted_start;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use cargo_metadata::Package;
use std::time::Duration;

/// Enough for a command that first compiles its checker.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory_bytes: 1 << 30,
};

pub struct Checker {
    /// All but the three files.
    job: Job,
    _copy: Option<Place>,
}

impl Checker {
    /// A plain `cargo run` is built here, once. Any other command is run as typed.
    pub fn of(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        let Some(command) = &problem.checker else {
            return Ok(None);
        };
        let folder = |package: &Package| package.manifest_path.parent().map(Into::into);
        let mut job = Job::new(Program::Shell(command.clone()), LIMITS);
        job.folder = folder(&problem.package);
        // It may start a compiler and a linker, whose many threads would each take a wide stack.
        job.stack_bytes = None;
        let (call, arguments) = command.split_once(" -- ").unwrap_or((command, ""));
        let mut _copy = None;
        let plain = cargo_run::plain(&workspace.members, &problem.name, call);
        if let Some((package, options)) = plain {
            let mut cargo = cargo::command();
            // Cargo's settings are those of the folder that it is called in.
            cargo.current_dir(job.folder.as_ref().context("the crate has no folder")?);
            cargo.args(options);
            let build = cargo::build_with(&mut cargo, workspace, package).context("the checker")?;
            // The shell still reads the arguments. The path is a variable, so it stays text.
            let path = if cfg!(windows) {
                "%JUDGE_CHECKER%"
            } else {
                "$JUDGE_CHECKER"
            };
            job.program = Program::Shell(format!("\"{path}\" {arguments}"));
            job.environment = vec![("JUDGE_CHECKER".into(), build.copy.binary().into())];
            let as_under_cargo = folder(package).map(|path| ("CARGO_MANIFEST_DIR".into(), path));
            job.environment.extend(as_under_cargo);
            _copy = Some(build.copy);
        }
        Ok(Some(Self { job, _copy }))
    }

    /// `None` if it accepts the output, and otherwise its reason. An error if it is faulty.
    pub fn objection(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<Vec<String>>> {
        let Some(mut reason) = self.refusal(input, output, answer)? else {
            return Ok(None);
        };
        // A checker that crashes, or that Python cannot find, also exits with 1 or 2.
        if let Some(reason) = self.refusal(input, answer, answer)? {
            bail!(
                "the checker refuses the expected answer too, so one of them is broken\n{}",
                reason.join("\n")
            );
        }
        reason.insert(0, "the checker refuses it:".to_owned());
        reason.push("the start of the expected answer:".to_owned());
        reason.extend(quoted_start(&String::from_utf8_lossy(answer)));
        Ok(Some(reason))
    }

    fn refusal(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        let mut job = self.job.clone();
        let files = tempfile::tempdir()?;
        for (name, bytes) in [("input", input), ("output", output), ("answer", answer)] {
            let path = files.path().join(name);
            std::fs::write(&path, bytes)?;
            job.arguments.push(path.into());
        }
        let run = job.run(b"")?;
        let mut reason = Excerpt::read(&run.stdout[..], job.stderr_lines, "")?.quoted();
        reason.extend(run.stderr.quoted());
        match (run.fault(), run.stop, run.code) {
            (None, ..) => Ok(None),
            (_, None, Some(1 | 2)) => Ok(Some(reason)),
            (Some(fault), ..) => bail!("the checker {fault}\n{}", reason.join("\n")),
        }
    }
}
