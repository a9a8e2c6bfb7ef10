//! Builds a source file by its language's row. The compiler's messages go to standard error.

use super::languages::{Language, Messages, Source, SANITIZER_OPTIONS};
use super::place::Place;
use super::tool::Tool;
use super::{bare_rustc, java};
use crate::run::{Job, Limits, Program, Run};
use crate::terminal::note;
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;

pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl SourceFile {
    /// Builds into `place`, and gives the job that runs the result.
    pub fn build(&self, checked: bool, place: &Place, limits: Limits) -> Result<Job> {
        let (file, language) = (&self.path, self.language);
        note(format!("  building {}", file.display()));
        let checks = language.checks.as_ref().filter(|_| checked);
        let source = match language.source {
            // A compiler takes a leading `-` or `@` for an option.
            Source::Original => Path::new(".").join(file),
            Source::JavaCopy => {
                java::copy(file, place, |trial, more| self.compile(trial, more, place))?
            }
        };
        let more = checks.map(|checks| checks.arguments.join(" "));
        if !self.is_compiled(&source, &more.unwrap_or_default(), place)? {
            let advice = language
                .advice
                .map(|advice| format!("\n{} {advice}", file.display()));
            bail!("build error{}", advice.unwrap_or_default());
        }
        let mut job = match &language.runner {
            Some((tool, line)) => job(tool, line, &source, place, limits)?,
            None => Job::new(place.program(), limits),
        };
        if checks.is_some_and(|checks| checks.has_sanitizers) {
            let set = |name: &str| (name.into(), SANITIZER_OPTIONS.into());
            job.environment = vec![set("ASAN_OPTIONS"), set("UBSAN_OPTIONS")];
            job.source_name = file.file_name().unwrap_or_default().display().to_string();
        }
        Ok(job)
    }

    fn is_compiled(&self, source: &Path, more: &str, place: &Place) -> Result<bool> {
        let Messages::Relayed { noise } = self.language.messages else {
            let line = format!("{} {more}", self.language.build_arguments);
            let mut rustc = bare_rustc::command(&self.language.compiler.find()?);
            rustc
                .args(words(&line, source, place)?)
                .stdin(Stdio::null());
            return Ok(rustc.status().context("cannot run rustc")?.success());
        };
        let run = self.compile(source, more, place)?;
        let [long, typed] = [source, &self.path].map(|path| path.display().to_string());
        let messages = run.stderr.plain().replace(&long, &typed);
        let is_noise =
            |line: &str| !noise.is_empty() && noise.iter().all(|part| line.contains(part));
        messages
            .lines()
            .filter(|line| !is_noise(line))
            .for_each(note);
        Ok(run.failure.is_none())
    }

    fn compile(&self, source: &Path, more: &str, place: &Place) -> Result<Run> {
        let line = format!("{} {more}", self.language.build_arguments);
        let mut job = job(
            &self.language.compiler,
            &line,
            source,
            place,
            Limits::GENEROUS,
        )?;
        (job.stack_bytes, job.stderr_lines) = (None, 50);
        let run = job.run(b"")?;
        match run.stop.and(run.fault()) {
            Some(fault) => bail!("the compiler {fault}"),
            None => Ok(run),
        }
    }
}

fn job(tool: &Tool, line: &str, source: &Path, place: &Place, limits: Limits) -> Result<Job> {
    let mut job = Job::new(Program::Binary(tool.find()?), limits);
    job.arguments = words(line, source, place)?;
    Ok(job)
}

fn words(line: &str, source: &Path, place: &Place) -> Result<Vec<OsString>> {
    let filled_in = |word: String| {
        Ok(match word.as_str() {
            "{source}" => source.into(),
            "{binary}" => place.binary().into(),
            "{folder}" => place.file("").into(),
            "{class}" => java::class_to_run(place)?.into(),
            _ => word.into(),
        })
    };
    shlex::Shlex::new(line).map(filled_in).collect()
}
