//! A problem's own program for answers of which several are right, by testlib's convention.

use crate::builds::Builds;
use crate::excerpt::Excerpt;
use crate::run::{Job, Limits, Program};
use anyhow::{bail, Result};
use std::path::PathBuf;
use std::time::Duration;

/// Enough for a checker that Cargo must first compile.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory_bytes: 1 << 30,
};

#[derive(Clone)]
pub struct Checker {
    pub command: String,
    pub folder: PathBuf,
    pub builds: Builds,
}

impl Checker {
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
        Ok(Some(reason))
    }

    fn refusal(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        let mut job = Job::new(Program::Shell(self.command.clone()), LIMITS);
        job.folder = Some(self.folder.clone().into());
        // It may start a compiler and a linker, whose many threads would each take a wide stack.
        job.stack_bytes = None;
        let files = tempfile::tempdir()?;
        for (name, bytes) in [("input", input), ("output", output), ("answer", answer)] {
            let path = files.path().join(name);
            std::fs::write(&path, bytes)?;
            job.arguments.push(path.into());
        }
        // Any other command may count on where Cargo usually puts things.
        let run = if self.command.starts_with("cargo run") {
            let variables = self.builds.variables();
            job.environment
                .extend(variables.map(|(name, folder)| (name.into(), folder.into())));
            self.builds.up_to_date(|| job.run(b""))?
        } else {
            job.run(b"")?
        };
        let mut reason = Excerpt::read(&run.stdout[..], job.stderr_lines)?.quoted();
        reason.extend(run.stderr.quoted());
        match (run.fault(), run.stop, run.code) {
            (None, ..) => Ok(None),
            (_, None, Some(1 | 2)) => Ok(Some(reason)),
            (Some(fault), ..) => bail!("the checker {fault}\n{}", reason.join("\n")),
        }
    }
}
