//! A verdict with its reasons, and how it is shown.

use super::crash::Crash;
use super::verdict::Verdict;
use crate::terminal::visible;
use anstyle::AnsiColor;
use itertools::chain;
use std::fmt;

pub struct Outcome {
    pub(crate) verdict: Verdict,
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) details: Vec<String>,
    /// For a stored case that failed: a line that names its input, and then the input if it is small.
    pub(crate) input: Vec<String>,
    pub(crate) crash: Option<Crash>,
    /// On time, memory or output.
    pub(crate) is_over_a_limit: bool,
    /// It failed a case that the statement rules out.
    pub(crate) fails_beyond_statement: bool,
}

impl Outcome {
    /// One that belongs to no single run. The message's first line is its summary.
    pub(crate) fn saying(verdict: Verdict, name: &str, message: &str) -> Self {
        let mut lines = message.lines().map(str::to_owned);
        Self {
            verdict,
            name: name.to_owned(),
            summary: format!("{name}: {}", lines.next().unwrap_or_default()),
            details: lines.collect(),
            input: Vec::new(),
            crash: None,
            is_over_a_limit: false,
            fails_beyond_statement: false,
        }
    }

    pub(crate) fn broken(name: &str, error: &anyhow::Error) -> Self {
        Self::saying(Verdict::NotJudged, name, &format!("{error:#}"))
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn shows_input(&self) -> bool {
        self.input.len() > 1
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
        write!(
            formatter,
            "  {style}{:<4}{style:#} {summary}",
            self.verdict.label()
        )?;
        chain(&self.details, &self.input)
            .try_for_each(|line| write!(formatter, "\n       {}", visible(line)))
    }
}
