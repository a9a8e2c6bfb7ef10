//! Judges one run on one case.

use super::cases::Case;
use super::compare::{decode, difference};
use crate::run::{megabytes, milliseconds, Job, Program, Run};
use crate::terminal::{shorten, visible};
use crate::workspace::Limits;
use anstyle::AnsiColor;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fmt;
use std::path::Path;

/// How far past twice the expected output a program may print before it is stopped.
const OUTPUT_ALLOWANCE: usize = 16 << 20;

pub struct Outcome {
    verdict: &'static str,
    summary: String,
    details: Vec<String>,
}

impl Outcome {
    /// Something that could not be judged at all, which counts as a failure.
    pub fn broken(name: &str, error: &anyhow::Error) -> Self {
        let summary = format!("{name}: {error:#}");
        Self {
            verdict: "FAIL",
            summary,
            details: Vec::new(),
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == "AC"
    }

    pub fn plain(&self) -> String {
        anstream::adapter::strip_str(&self.to_string()).to_string()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = if self.passed() {
            AnsiColor::Green
        } else {
            AnsiColor::Red
        };
        let style = colour.on_default().bold();
        write!(
            formatter,
            "  {style}{:<4}{style:#} {}",
            self.verdict,
            visible(&self.summary)
        )?;
        self.details
            .iter()
            .try_for_each(|line| write!(formatter, "\n       {}", visible(line)))
    }
}

pub fn judge(problem: &str, case: &Case, program: &Program, limits: Limits) -> Outcome {
    let name = format!("{problem}/{}", case.name);
    try_judge(&name, case, program, limits).unwrap_or_else(|error| Outcome::broken(&name, &error))
}

fn try_judge(name: &str, case: &Case, program: &Program, limits: Limits) -> Result<Outcome> {
    let (input, expected) = (read(&case.input)?, read(&case.expected)?);
    ensure!(
        !(input.trim_ascii().is_empty() && expected.trim_ascii().is_empty()),
        "its .in and its .out are both empty"
    );
    let output_limit = 2 * expected.len() + OUTPUT_ALLOWANCE;
    let job = Job {
        program: program.clone(),
        limits,
        output_limit,
        environment: Vec::new(),
    };
    let run = job.run(&case.input)?;

    // A program that was stopped also ends in a signal, so the limits come first.
    let (verdict, details) = if run.stdout.len() > output_limit {
        (
            "WA",
            vec![format!(
                "stopped after printing {}",
                megabytes(Some(output_limit as u64))
            )],
        )
    } else if run.peak_bytes > Some(limits.memory_bytes) {
        (
            "MLE",
            vec![format!("the limit is {} MB", limits.memory_bytes >> 20)],
        )
    } else if run.time > limits.time {
        (
            "TLE",
            vec![format!("the limit is {} s", limits.time.as_secs_f64())],
        )
    } else if let Some(failure) = &run.failure {
        ("RE", [vec![failure.clone()], end_of_stderr(&run)].concat())
    } else if let Some(diff) = difference(&expected, &run.stdout) {
        ("WA", [diff, small_input(&input, &case.input)].concat())
    } else {
        ("AC", Vec::new())
    };
    let (time, memory) = (milliseconds(run.time), megabytes(run.peak_bytes));
    Ok(Outcome {
        verdict,
        summary: format!("{time:>10} {memory:>9}  {name}"),
        details,
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.exists(), "{} is missing", path.display());
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(decode(&bytes))
}

fn end_of_stderr(run: &Run) -> Vec<String> {
    let lines = run.stderr_tail.trim().lines().tail(12);
    lines
        .map(|line| format!("| {}", shorten(line, 200)))
        .collect()
}

fn small_input(input: &[u8], path: &Path) -> Vec<String> {
    let text = String::from_utf8_lossy(input);
    if input.len() > 600 || text.lines().count() > 30 {
        return vec![format!("input: {}", path.display())];
    }
    let lines = text.lines().map(|line| format!("| {line}"));
    ["input:".to_owned()].into_iter().chain(lines).collect()
}
