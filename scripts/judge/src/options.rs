//! The test script's options.

use crate::languages::{Language, FOR_CHECKS};
use crate::{run::Limits, source, workspace::time_limit};
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use itertools::chain;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names, each with a case's exact name if wanted [default: all]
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

impl Options {
    pub(crate) fn source(&self) -> Option<(PathBuf, &'static Language)> {
        source::file(self.cmd.as_deref()?)
    }

    pub(crate) fn has_checks(&self) -> bool {
        self.checked && self.source().is_none_or(|(_, it)| !it.checks.is_empty())
    }

    /// What becomes of a problem's own limits.
    pub(crate) fn limits(&self, own: Limits) -> Limits {
        let (mut time, mut megabytes) = (own.time, own.memory_bytes >> 20);
        let for_language = self.source().map(|(_, language)| language.allowance);
        for [slower, larger] in chain(for_language, self.has_checks().then_some(FOR_CHECKS)) {
            time = time
                .saturating_mul(slower.0)
                .saturating_add(Duration::from_secs(slower.1.into()));
            megabytes = megabytes * u64::from(larger.0) + u64::from(larger.1);
        }
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory_bytes: self.memory_limit.map_or(megabytes, u64::from) << 20,
        }
    }
}
