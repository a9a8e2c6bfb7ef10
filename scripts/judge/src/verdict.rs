//! Judges one run on one case.

use crate::cases::Case;
use crate::checker::Checker;
use crate::compare::difference;
use crate::run::{megabytes, milliseconds, Job, Limits, Program, Stop};
use crate::terminal::{quoted_end, visible};
use crate::text;
use crate::workspace::Problem;
use anstyle::AnsiColor;
use anyhow::{ensure, Result};
use std::fmt;

/// How far past twice the expected output a program may print before it is stopped.
const OUTPUT_ALLOWANCE: usize = 16 << 20;

pub struct Outcome {
    pub(crate) verdict: &'static str,
    pub(crate) summary: String,
    pub(crate) details: Vec<String>,
}

impl Outcome {
    /// Something that could not be judged at all, which counts as a failure.
    pub fn broken(name: &str, error: &anyhow::Error) -> Self {
        let message = format!("{error:#}");
        let mut lines = message.lines().map(str::to_owned);
        Self {
            verdict: "FAIL",
            summary: format!("{name}: {}", lines.next().unwrap_or_default()),
            details: lines.collect(),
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
        let (style, summary) = (colour.on_default().bold(), visible(&self.summary));
        write!(formatter, "  {style}{:<4}{style:#} {summary}", self.verdict)?;
        self.details
            .iter()
            .try_for_each(|line| write!(formatter, "\n       {}", visible(line)))
    }
}

/// A program, and the rules that it is held to.
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub limits: Limits,
}

impl Judge<'_> {
    pub fn stored(&self, case: &Case) -> Outcome {
        let name = format!("{}/{}", self.problem.name, case.name);
        self.try_stored(&name, case)
            .unwrap_or_else(|error| Outcome::broken(&name, &error))
    }

    fn try_stored(&self, name: &str, case: &Case) -> Result<Outcome> {
        let (input, expected) = (text::read(&case.input)?, text::read(&case.expected)?);
        ensure!(
            !(input.trim_ascii().is_empty() && expected.trim_ascii().is_empty()),
            "its .in and its .out are both empty"
        );
        let mut outcome = self.texts(name, &input, &expected)?;
        if !outcome.passed() {
            outcome
                .details
                .push(format!("input: {}", case.input.display()));
            let lines = text::small_lines(&input);
            outcome
                .details
                .extend(lines.iter().map(|line| format!("| {line}")));
        }
        Ok(outcome)
    }

    pub(crate) fn texts(&self, name: &str, input: &[u8], expected: &[u8]) -> Result<Outcome> {
        let mut job = Job::new(self.program.clone(), self.limits);
        job.output_limit = 2 * expected.len() + OUTPUT_ALLOWANCE;
        let run = job.run(input)?;
        let time_limit = format!("the limit is {} s", self.limits.time.as_secs_f64());
        // A program that was stopped also ends in a signal, so the limits come first.
        let (verdict, mut details) = match (run.stop, &run.failure) {
            (Some(Stop::Output), _) => {
                let printed = megabytes(Some(job.output_limit as u64));
                ("WA", vec![format!("stopped after printing {printed}")])
            }
            (Some(Stop::Memory), _) => {
                let limit = self.limits.memory_bytes >> 20;
                ("MLE", vec![format!("the limit is {limit} MB")])
            }
            (Some(Stop::Time), _) => ("TLE", vec![time_limit]),
            (Some(Stop::Waiting), _) => {
                let waited = format!("stopped after {:.1?} of mostly waiting", run.wall_time);
                ("TLE", vec![format!("{time_limit}; {waited}")])
            }
            (None, Some(failure)) => ("RE", vec![failure.clone()]),
            (None, None) => {
                match objection(self.problem.checker.as_ref(), input, &run.stdout, expected)? {
                    Some(reason) => ("WA", reason),
                    None => ("AC", Vec::new()),
                }
            }
        };
        if verdict != "AC" && !run.stderr_tail.trim().is_empty() {
            details.push("the end of standard error:".to_owned());
            details.extend(quoted_end(&run.stderr_tail));
        }
        let (time, memory) = (milliseconds(run.time), megabytes(run.peak_bytes));
        Ok(Outcome {
            verdict,
            summary: format!("{time:>10} {memory:>9}  {name}"),
            details,
        })
    }
}

fn objection(
    checker: Option<&Checker>,
    input: &[u8],
    output: &[u8],
    expected: &[u8],
) -> Result<Option<Vec<String>>> {
    match checker {
        Some(checker) => checker.objection(input, output, expected),
        None => Ok(difference(expected, output)),
    }
}
