//! Builds a source file by its language's lines. The compiler's messages go to standard error.

use crate::compiled::Compiled;
use crate::languages::{Language, SANITIZER_OPTIONS};
use crate::run::{Job, Limits, Program, Run};
use crate::{bare_rustc, terminal::note, text};
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, fs, process::Stdio};

const JAVA_RULE: &str =
    "the class must be Main, or Solution for SW Expert Academy, in no package and with no other public class";

/// Builds into `place`, and gives the job that runs the result.
pub fn build(
    file: &Path,
    language: &Language,
    checked: bool,
    place: &Compiled,
    limits: Limits,
) -> Result<Job> {
    note(format!("  building {}", file.display()));
    let checks = if checked { language.checks } else { &[] }.join(" ");
    let line = format!("{} {checks}", language.build);
    let source = match language.endings {
        ["java"] => java_copy(file, &line, place)?,
        // A compiler takes a leading `-` or `@` for an option.
        _ => Path::new(".").join(file),
    };
    if language.endings == ["rs"] {
        // It writes to the terminal itself, for the sake of its colours.
        let mut rustc = bare_rustc::command(&bare_rustc::usual());
        rustc.args(job(&line, &source, place, limits)?.arguments);
        ensure!(
            rustc.stdin(Stdio::null()).status().context("cannot run rustc")?.success(),
            "build error\n{} is compiled as edition 2021, on std alone. For crates, use `cargo xtask new practice`; \
             for edition 2024, see \"Your own program\" in scripts/README.md.",
            file.display()
        );
    } else {
        let run = compile(&line, &source, place)?;
        let [long, typed] = [&source, file].map(|path| path.display().to_string());
        let messages = run.stderr.plain().replace(&long, &typed);
        // Before version 14, GCC says on every build that this flag means nothing to C.
        let is_noise = |line: &&str| line.starts_with("cc1") && line.contains("-fpermissive");
        messages
            .lines()
            .filter(|line| !is_noise(line))
            .for_each(note);
        ensure!(run.failure.is_none(), "build error");
    }
    let mut job = job(language.run, &source, place, limits)?;
    if checks.contains("-fsanitize") {
        let set = |name: &str| (name.into(), SANITIZER_OPTIONS.into());
        job.environment = vec![set("ASAN_OPTIONS"), set("UBSAN_OPTIONS")];
        job.source_name = file.file_name().unwrap_or_default().display().to_string();
    }
    Ok(job)
}

fn compile(line: &str, source: &Path, place: &Compiled) -> Result<Run> {
    let mut job = job(line, source, place, Limits::GENEROUS)?;
    (job.stack_bytes, job.stderr_lines) = (None, 50);
    let run = job.run(b"")?;
    match run.stop.and(run.fault()) {
        Some(fault) => bail!("the compiler {fault}"),
        None => Ok(run),
    }
}

/// A public class must lie in a file of its name, so a trial as `Main.java` asks javac for that.
fn java_copy(file: &Path, line: &str, place: &Compiled) -> Result<PathBuf> {
    let [main, solution] = ["Main.java", "Solution.java"].map(|name| place.file(name));
    fs::write(&main, &*String::from_utf8_lossy(&text::read(file)?))?;
    let trial = format!("{line} -XDrawDiagnostics -proc:only");
    let messages = compile(&trial, &main, place)?.stderr.plain();
    match messages.lines().find(|line| line.contains(".be.in.file:")) {
        None => Ok(main),
        Some(line) if line.ends_with(" Solution") => {
            Ok(fs::rename(main, &solution).and(Ok(solution))?)
        }
        Some(_) => bail!(JAVA_RULE),
    }
}

fn job(line: &str, source: &Path, place: &Compiled, limits: Limits) -> Result<Job> {
    let is_built = |class: &&str| place.file(&format!("{class}.class")).exists();
    let class = ["Main", "Solution"].into_iter().find(is_built);
    let mut words = Vec::new();
    for word in shlex::Shlex::new(line) {
        words.push(match word.as_str() {
            "{source}" => source.into(),
            "{binary}" => place.binary().into(),
            "{folder}" => place.file("").into(),
            "{class}" => class.context(JAVA_RULE)?.into(),
            // On Windows `python3` may only open the Store.
            "python3" if cfg!(windows) => installed("py").or(installed("python"))?,
            name if words.is_empty() && name != "rustc" => installed(name)?,
            _ => word.into(),
        });
    }
    let mut job = Job::new(Program::Binary(words.remove(0)), limits);
    job.arguments = words;
    Ok(job)
}

fn installed(name: &str) -> Result<OsString> {
    let path = which::which(name).ok().map(Into::into);
    path.with_context(|| format!("cannot find {name}: install it, or add its folder to PATH"))
}
