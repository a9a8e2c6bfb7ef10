//! Builds a source file by its language's row. The compiler's messages go to standard error.

use super::advice::Surroundings;
use super::languages::{Language, Messages, Source};
use super::place::Place;
use super::tool::Tool;
use super::{bare_rustc, java, Built};
use crate::cases::text;
use crate::run::excerpt::Excerpt;
use crate::run::{faulty_line, Job, Limits, Program, Run};
use crate::terminal::note;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How many lines are shown from each end of a compiler's messages.
const MESSAGE_LINES: usize = 50;

pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl SourceFile {
    pub fn build(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        checked: bool,
        limits: Limits,
    ) -> Result<Built> {
        let (name, language) = (self.path.display(), self.language);
        let choice = language.compiler.choice();
        let with = choice.map(|(variable, value)| format!(" with {variable}={value}"));
        note(format!("  building {name}{}", with.unwrap_or_default()));
        let target = &workspace.target;
        let place = Place::empty(target)?;
        let (source, public_class) = self.source_in(&place)?;
        let build = self.at(&source, &place);
        let checks = language.checks.as_ref().filter(|_| checked);
        let more = checks.map(|checks| checks.arguments.join(" "));
        if !build.compiles_aloud(&more.unwrap_or_default())? {
            bail!("build error{}", build.advice(workspace)?);
        }

        let mut job = match &language.runner {
            Some((tool, line)) => build.job(tool, line, limits)?,
            None => Job {
                users_file: name.to_string(),
                ..Job::new(place.program(), limits)
            },
        };
        if checks.is_some_and(|checks| checks.has_sanitizers) {
            job.environment.extend(faulty_line::variables());
            let file_name = self.path.file_name().unwrap_or_default();
            job.source_name = file_name.display().to_string();
        }
        let mut refusal = None;
        if let Source::JavaCopy = language.source {
            let javac = |more: &str| self.at(&source, &Place::empty(target)?).compile(more);
            let entry = java::entry(&place, public_class.as_deref(), problem, javac)?;
            job.arguments.push(entry.class.into());
            // A stack trace gives only the copy's name, as in `at Solution.main(Main.java:4)`.
            let copy = source.file_name().unwrap_or_default().display();
            job.aliases.push((format!("({copy}:"), format!("({name}:")));
            refusal = entry.refusal;
        }
        Ok(Built {
            refusal,
            ..Built::new(job, Some(place))
        })
    }

    /// A build without checks, which prints nothing and keeps nothing.
    pub fn builds_plainly(&self, target: &Path) -> Result<bool> {
        let place = Place::empty(target)?;
        let (source, _) = self.source_in(&place)?;
        Ok(self.at(&source, &place).errors("")?.is_none())
    }

    /// The file to compile, and for Java its public class.
    fn source_in(&self, place: &Place) -> Result<(PathBuf, Option<String>)> {
        match self.language.source {
            // A compiler takes a leading `-` or `@` for an option.
            Source::Original => Ok((Path::new(".").join(&self.path), None)),
            Source::Copy(name) => {
                fs::write(place.file(name), text::read(&self.path)?)?;
                Ok((place.file(name), None))
            }
            Source::JavaCopy => java::copy(&text::read(&self.path)?, place, |trial, more| {
                self.at(trial, place).compile(more)
            }),
        }
    }

    fn at<'a>(&'a self, source: &'a Path, place: &'a Place) -> Build<'a> {
        Build {
            file: self,
            source,
            place,
            is_for_windows: cfg!(windows),
        }
    }
}

/// What fills in a language's lines. Each `more` is added to the compiler's arguments.
struct Build<'a> {
    file: &'a SourceFile,
    source: &'a Path,
    place: &'a Place,
    is_for_windows: bool,
}

impl Build<'_> {
    fn compiles_aloud(&self, more: &str) -> Result<bool> {
        let Messages::Relayed { noise } = self.file.language.messages else {
            let status = self.rustc(more)?.status().context("cannot run rustc")?;
            return Ok(status.success());
        };
        let run = self.compile(more)?;
        let mut messages = run.stderr.plain();
        if run.failure.is_some() {
            // That is where a JVM says why it cannot start.
            let output = Excerpt::read(&run.stdout[..], MESSAGE_LINES, "")?.plain();
            messages = format!("{output}\n{messages}")
                .trim_matches('\n')
                .to_owned();
        }
        let is_noise =
            |line: &str| !noise.is_empty() && noise.iter().all(|part| line.contains(part));
        messages
            .lines()
            .filter(|line| !is_noise(line))
            .for_each(note);
        Ok(run.failure.is_none())
    }

    /// Builds in silence, and gives the compiler's messages if it fails.
    fn errors(&self, more: &str) -> Result<Option<String>> {
        Ok(match self.file.language.messages {
            Messages::Rustc => {
                let output = self.rustc(more)?.output()?;
                (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into())
            }
            Messages::Relayed { .. } => {
                let run = self.compile(more)?;
                run.failure.map(|_| run.stderr.plain())
            }
        })
    }

    /// The lines to add to a build error.
    fn advice(&self, workspace: &Workspace) -> Result<String> {
        let Some(advice) = &self.file.language.advice else {
            return Ok(String::new());
        };
        let errors = self.errors(advice.arguments)?.unwrap_or_default();
        let file = &self.file.path;
        let around = Surroundings { file, workspace };
        let fitting = advice
            .pieces
            .iter()
            .filter(|piece| errors.lines().any(|error| (piece.fits)(error, &around)));
        let name = file.display();
        Ok(fitting
            .map(|piece| format!("\n{name} {}", piece.text))
            .collect())
    }

    fn rustc(&self, more: &str) -> Result<Command> {
        let (program, first) = self.file.language.compiler.find()?;
        let mut rustc = bare_rustc::command(&program);
        rustc
            .args(first)
            .args(self.words(&self.line(more)))
            .stdin(Stdio::null());
        Ok(rustc)
    }

    fn compile(&self, more: &str) -> Result<Run> {
        let mut job = self.job(
            &self.file.language.compiler,
            &self.line(more),
            Limits::GENEROUS,
        )?;
        (job.stack_bytes, job.stderr_lines) = (None, MESSAGE_LINES);
        let run = job.run(b"")?;
        match run.stop.and(run.fault()) {
            Some(fault) => bail!("the compiler {fault}"),
            None => Ok(run),
        }
    }

    fn line(&self, more: &str) -> String {
        let language = self.file.language;
        let stack = language.stack_on_windows.filter(|_| self.is_for_windows);
        [language.build_arguments, stack.unwrap_or_default(), more].join(" ")
    }

    fn job(&self, tool: &Tool, line: &str, limits: Limits) -> Result<Job> {
        let (program, first) = tool.find()?;
        let mut job = Job::new(Program::Binary(program), limits);
        job.arguments = [first, self.words(line)].concat();
        let hidden = self.file.language.hidden_variables.iter();
        job.hidden_variables
            .extend(hidden.map(|name| name.to_string()));
        let variables = self.file.language.variables.iter();
        job.environment =
            Vec::from_iter(variables.map(|&(name, value)| (name.into(), value.into())));
        let [used, typed] = [self.source, &self.file.path].map(|path| path.display().to_string());
        job.aliases.push((used, typed.clone()));
        job.users_file = typed;
        Ok(job)
    }

    fn words(&self, line: &str) -> Vec<OsString> {
        let filled_in = |word: String| match word.as_str() {
            "{source}" => self.source.into(),
            "{binary}" => self.place.binary().into(),
            "{folder}" => self.place.file("").into(),
            _ => word.into(),
        };
        shlex::Shlex::new(line).map(filled_in).collect()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
