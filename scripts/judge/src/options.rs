//! The test script's options.

use crate::workspace::time_limit;
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names [default: all]
    #[arg(value_name = "PROBLEM")]
    pub(crate) problems: Vec<String>,
    /// Judge this Rust file or shell command instead of the solution (needs one problem)
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub(crate) cmd: Option<String>,
    /// Use the cases in this folder instead (needs one problem)
    #[arg(long, value_name = "DIR")]
    pub(crate) cases: Option<PathBuf>,
    /// Replace the problem's time limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit(text.parse()?))]
    pub(crate) time_limit: Option<Duration>,
    /// Replace the problem's memory limit
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    pub(crate) memory_limit: Option<u32>,
    /// Then judge this many random inputs against the problem's brute force
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) random: Option<u32>,
    /// Replay the random inputs of an earlier run [default: a fresh seed]
    #[arg(long, requires = "random")]
    pub(crate) seed: Option<u64>,
}
