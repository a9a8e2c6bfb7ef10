//! The test script's options.

use crate::terminal::count;
use crate::workspace::time_limit;
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names, each with a case's exact name if wanted, or paths of inputs under testcases/ or --cases [default: all]
    #[arg(value_name = "PROBLEM[/CASE]")]
    pub(crate) problems: Vec<String>,
    /// Judge this Rust, C, C++, Java or Python file, or shell command, instead (needs one problem)
    #[arg(long, value_name = "FILE|COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub(crate) cmd: Option<String>,
    /// Judge a build with checks, which names the line of a bad index or an overflow
    #[arg(long)]
    pub(crate) checked: bool,
    /// Use the cases in this folder instead (needs one problem)
    #[arg(long, value_name = "DIR")]
    pub(crate) cases: Option<PathBuf>,
    /// Replace the time limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit(text.parse()?))]
    pub(crate) time_limit: Option<Duration>,
    /// Replace the memory limit
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    pub(crate) memory_limit: Option<u32>,
    /// Then judge this many random inputs against the problem's brute force
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) random: Option<u32>,
    /// Replay the random inputs of an earlier run [default: a fresh seed]
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
}

/// How many random inputs each problem gets, and from which seed.
#[derive(Clone, Copy)]
pub struct RandomInputs {
    pub count: u32,
    pub seed: u64,
}

impl Options {
    pub(super) fn random_inputs(&self) -> Option<RandomInputs> {
        let fresh_seed = || fastrand::u64(..1_000_000_000);
        Some(RandomInputs {
            count: self.random?,
            seed: self.seed.unwrap_or_else(fresh_seed),
        })
    }
}

impl RandomInputs {
    pub fn in_words(self) -> String {
        count(self.count as usize, "random input")
    }
}
