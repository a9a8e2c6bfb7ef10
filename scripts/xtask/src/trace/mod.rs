//! `cargo xtask trace`: runs the real solution, and shows what its BFS did.

mod picture;
mod record;
mod table;

use anyhow::{bail, ensure, Context, Result};
use judge::building::cargo;
use judge::cases::text;
use judge::exit::WrongCall;
use judge::run::{Job, Limits, Run, Stop};
use judge::terminal::{escaped, note, say};
use judge::workspace::{Problem, Workspace};
use record::Trace;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

const STANDARD_INPUT: &str = "-";
/// A trace is one run, and is made to debug, so it has room for more than a verdict has.
const STDERR_LINES: usize = 500;
/// On top of twice the problem's limit: a traced search is slower even where it is not recorded.
const TIME_TO_RECORD: Duration = Duration::from_secs(7);
const MORE_TIME: &str = "\nA trace gets twice the problem's limit plus 7 s. Unless a loop never \
    ends, a smaller input or a larger time-limit-seconds in Cargo.toml gives it room.";

#[derive(clap::Args)]
pub struct Options {
    /// A name, or a unique part of one
    problem: String,
    /// An input file, or - for standard input [default: the problem's sample]
    input: Option<PathBuf>,
    /// Also draw the search into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn command(workspace: &Workspace, options: &Options) -> Result<()> {
    let problem = workspace.find(&options.problem)?;
    let input = options
        .input
        .clone()
        .unwrap_or(problem.cases.join("sample.in"));
    ensure!(
        input == Path::new(STANDARD_INPUT) || (input.exists() && !input.is_dir()),
        WrongCall(format!("{} is not a file", input.display()))
    );
    if let Some(path) = &options.svg {
        picture::ensure_replaceable(path)?;
    }
    if options.input.is_none() {
        let sample = input
            .strip_prefix(&workspace.root)
            .unwrap_or(&input)
            .display();
        note(format!(
            "Tracing {sample}. For another input, name a file, or - for standard input."
        ));
    }
    let (trace, ending) = record(workspace, problem, &input)?;
    for line in table::lines(&trace) {
        say(escaped(line.trim_end()));
    }
    if let Some(path) = &options.svg {
        picture::save(&trace, path)?;
        note(format!("Drew {}", path.display()));
    }
    ending
}

/// The input, and what to call it.
fn read(input: &Path) -> Result<(Vec<u8>, String)> {
    if input != Path::new(STANDARD_INPUT) {
        return Ok((text::read(input)?, input.display().to_string()));
    }
    let mut bytes = Vec::new();
    std::io::stdin()
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    Ok((text::as_utf8(bytes), "standard input".to_owned()))
}

/// The trace, and how the program ended. One that fails before any search leaves only its error.
fn record<'a>(
    workspace: &Workspace,
    problem: &'a Problem,
    input: &Path,
) -> Result<(Trace<'a>, Result<()>)> {
    let mut dependencies = problem.package.dependencies.iter();
    let Some(common) = dependencies.find(|dependency| dependency.name == "bfs-common") else {
        bail!(
            "{} does not depend on bfs-common, whose BFS is what gets traced",
            problem.name
        );
    };
    let feature = format!(
        "--features={}/trace",
        common.rename.as_ref().unwrap_or(&common.name)
    );
    let build = cargo::build(workspace, &problem.package, &[&feature])?;

    let log = tempfile::NamedTempFile::new()?;
    let mut job = Job::new(build.copy.program(), Limits::GENEROUS);
    let twice = problem.limits.time.saturating_mul(2);
    job.limits.time = twice.saturating_add(TIME_TO_RECORD);
    job.environment
        .push(("BFS_TRACE_FILE".to_owned(), log.path().into()));
    job.stderr_lines = STDERR_LINES;
    let (bytes, name) = read(input)?;
    let run = job.run(&bytes)?;
    let ending = ending(problem, &run, bytes.is_empty().then_some(&name));
    let output = ending.is_ok().then_some(&run.stdout[..]);
    let trace = Trace::parse(problem, &std::fs::read(log.path())?, output)?;
    match ending {
        Err(error) if trace.searches.is_empty() => return Err(error),
        Ok(()) if !run.stderr.is_empty() => note(run.stderr.plain()),
        _ => {}
    }
    Ok((trace, ending))
}

fn ending(problem: &Problem, run: &Run, empty_input: Option<&str>) -> Result<()> {
    let Some(fault) = run.fault() else {
        return Ok(());
    };
    // The solution's own error is the one clear message, if it gave one and then exited.
    let error = run.stderr.plain();
    let has_exited = run.stop.is_none() && run.code.is_some();
    let Some(cause) = error.strip_prefix("error: ").filter(|_| has_exited) else {
        let is_late = matches!(run.stop, Some(Stop::Time | Stop::Waiting));
        let advice = if is_late { MORE_TIME } else { "" };
        bail!("{} {fault}{advice}\n{error}", problem.name);
    };
    match empty_input {
        // `new` leaves the sample empty, and the solution cannot say which file to fill.
        Some(name) => bail!("{cause} ({name} is empty)"),
        None => bail!("{cause}"),
    }
}
