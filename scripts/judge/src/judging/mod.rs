//! Judges one run on one case.
//!
//! The `verdict` on its output comes from `compare`, or from the problem's `checker`. An
//! `outcome` is that verdict with its reasons. `patience` tells when to spare a program its other
//! cases, for which it must tell one `crash` from another.

mod checker;
mod compare;
pub(crate) mod crash;
pub(crate) mod outcome;
pub mod patience;
pub(crate) mod verdict;

pub use checker::Checker;

use crate::cases::files;
use crate::cases::pairing::is_beyond_statement;
use crate::cases::text;
use crate::cases::Case;
use crate::run::{megabytes, milliseconds, Job, Stop};
use crate::terminal::quoted_start;
use crate::workspace::Problem;
use anyhow::{ensure, Result};
use compare::difference;
use crash::Crash;
use outcome::Outcome;
use verdict::Verdict::*;

/// How far past twice the expected output a program may print before it is stopped.
const OUTPUT_ALLOWANCE: usize = 16 << 20;

/// A program, and the rules that it is held to.
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub checker: Option<&'a Checker>,
    pub job: Job,
}

impl Judge<'_> {
    pub fn stored(&self, case: &Case) -> Outcome {
        let name = format!("{}/{}", self.problem.name, case.name);
        self.try_stored(&name, case)
            .unwrap_or_else(|error| Outcome::broken(&name, &error))
    }

    fn try_stored(&self, name: &str, case: &Case) -> Result<Outcome> {
        ensure!(
            !files::is_program(&case.expected),
            "it has no answer, since {} is a program",
            case.expected.display()
        );
        let (input, expected) = (text::read(&case.input)?, text::read(&case.expected)?);
        ensure!(
            !(input.trim_ascii().is_empty() && expected.trim_ascii().is_empty()),
            "its .in and its .out are both empty"
        );
        let mut outcome = self.texts(name, &input, &expected)?;
        if !outcome.passed() {
            outcome.fails_beyond_statement = is_beyond_statement(&case.name);
            outcome.input = vec![format!("input: {}", case.input.display())];
            let lines = text::small_lines(&input);
            outcome
                .input
                .extend(lines.iter().map(|line| format!("| {line}")));
        }
        Ok(outcome)
    }

    pub(crate) fn texts(&self, name: &str, input: &[u8], expected: &[u8]) -> Result<Outcome> {
        let mut job = self.job.clone();
        job.output_limit = 2 * expected.len() + OUTPUT_ALLOWANCE;
        let run = job.run(input)?;
        let limits = job.limits.in_words();
        let [time_limit, memory_limit] = limits.map(|limit| format!("the limit is {limit}"));
        let printed = megabytes(Some(job.output_limit as u64));
        let flooded = format!("stopped after printing {printed}");
        let waited = format!("stopped after {:.1?} of mostly waiting", run.wall_time);
        // A program that was stopped also ends in a signal, so the limits come first.
        let (verdict, mut details) = match (run.stop, &run.failure) {
            (Some(Stop::Output), _) => (WrongAnswer, vec![flooded]),
            (Some(Stop::Memory), _) => (MemoryLimitExceeded, vec![memory_limit]),
            (Some(Stop::Time), _) => (TimeLimitExceeded, vec![time_limit]),
            (Some(Stop::Waiting), _) => (TimeLimitExceeded, vec![time_limit + "; " + &waited]),
            (None, Some(failure)) => (RuntimeError, vec![failure.clone()]),
            (None, None) => match self.objection(input, &run.stdout, expected)? {
                Some(reason) => (WrongAnswer, reason),
                None => (Accepted, Vec::new()),
            },
        };
        // A comparison has already shown the line that matters.
        let was_compared = run.stop.is_none() && run.failure.is_none() && self.checker.is_none();
        if verdict != Accepted && !was_compared && !run.stdout.trim_ascii().is_empty() {
            details.push("the start of standard output:".to_owned());
            details.extend(quoted_start(&String::from_utf8_lossy(&run.stdout)));
        }
        if verdict != Accepted && !run.stderr.is_empty() {
            details.push("standard error:".to_owned());
            details.extend(run.stderr.quoted());
        }
        let (time, memory) = (milliseconds(run.time), megabytes(run.peak_bytes));
        Ok(Outcome {
            verdict,
            name: name.to_owned(),
            summary: format!("{time:>10} {memory:>9}  {name}"),
            details,
            input: Vec::new(),
            crash: (verdict == RuntimeError).then(|| Crash::of(&run)),
            is_over_a_limit: run.stop.is_some(),
            fails_beyond_statement: false,
        })
    }

    fn objection(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        match self.checker {
            Some(checker) => checker.objection(input, output, answer),
            None => Ok(difference(answer, output)),
        }
    }
}
