//! Runs a program on an input file, under limits.
//!
//! A fresh copy of this tool supervises each run. A child starts with its parent's memory on its
//! account, so only a parent that has done nothing yet can measure a small program.

mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use crate::workspace::Limits;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub use supervisor::supervise;

#[derive(Clone, Deserialize, Serialize)]
pub enum Program {
    Binary(OsString),
    /// A command line for the system's shell.
    Shell(String),
}

#[derive(Deserialize, Serialize)]
pub struct Job {
    pub program: Program,
    pub limits: Limits,
    /// The program is stopped once it has printed more bytes than this.
    pub output_limit: usize,
    pub environment: Vec<(String, OsString)>,
}

#[derive(Deserialize, Serialize)]
pub struct Run {
    /// The exit code or the signal, unless the program succeeded.
    pub failure: Option<String>,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
    pub stderr_tail: String,
    #[serde(skip)]
    pub stdout: Vec<u8>,
}

impl Job {
    pub fn run(&self, input: &Path) -> Result<Run> {
        let file = File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
        let output = Command::new(std::env::current_exe()?)
            .args(["supervise", &serde_json::to_string(self)?])
            .stdin(file)
            .output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "{}",
            errors.trim_start_matches("error: ").trim_end()
        );
        // The supervisor prints one line of report, and then the program's output.
        let mut parts = output.stdout.splitn(2, |&byte| byte == b'\n');
        let run: Run = serde_json::from_slice(parts.next().unwrap_or_default())?;
        Ok(Run {
            stdout: parts.next().unwrap_or_default().to_vec(),
            ..run
        })
    }
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("-".to_owned(), |bytes| {
        format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
    })
}
