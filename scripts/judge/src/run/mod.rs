//! Runs a program on an input, under limits.
//!
//! A fresh copy of the calling tool supervises each run. A child starts with its parent's memory on
//! its account, so only a parent that has done nothing yet can measure a small program.

pub(crate) mod excerpt;
pub(crate) mod faulty_line;
mod job;
mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use job::{Job, Limits, Program, Run, Stop};

use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::io::{Seek, Write};
use std::path::{absolute, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

const SUPERVISE: &str = "--supervise-job";
/// Noted at the start, since Linux no longer tells the path once a build has replaced the file.
static TOOL: OnceLock<PathBuf> = OnceLock::new();

/// Each tool that runs jobs calls this first. In a supervisor it does not return.
pub fn supervise_if_asked() {
    let _ = std::env::current_exe().map(|path| TOOL.set(path));
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == SUPERVISE) {
        let job = arguments.next().unwrap_or_default();
        let result = supervisor::supervise(&job.to_string_lossy());
        std::process::exit(result.map_or_else(
            |error| {
                eprint!("{error:#}");
                1
            },
            |()| 0,
        ));
    }
}

impl Job {
    /// The program's standard input is a file, as on a judge.
    pub fn run(&self, input: &[u8]) -> Result<Run> {
        let saved = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input)?;
            file.rewind().map(|()| file)
        });
        let file = saved.with_context(|| {
            let folder = std::env::temp_dir();
            format!("cannot write to the temporary folder {}", folder.display())
        })?;
        self.run_on(file)
    }

    pub fn run_on(&self, input: File) -> Result<Run> {
        let output = Command::new(TOOL.get().context("the tool cannot find itself")?)
            .args([SUPERVISE, &serde_json::to_string(self)?])
            .stdin(input)
            .output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the run broke off: {errors}");
        // The supervisor prints one line of report, and then the program's output.
        let mut parts = output.stdout.splitn(2, |&byte| byte == b'\n');
        let mut run: Run = serde_json::from_slice(parts.next().unwrap_or_default())?;
        for (text, shown) in &self.aliases {
            run.stderr.replace(text, shown);
        }
        run.stderr.own_names = self.own_names();
        Ok(Run {
            stdout: parts.next().unwrap_or_default().to_vec(),
            ..run
        })
    }

    /// The single names in the user's paths, since a message may give any part of a path.
    fn own_names(&self) -> Vec<String> {
        let mut words = vec![self.users_file.clone()];
        if let Program::Shell(line) = &self.program {
            words.extend(shlex::Shlex::new(line));
        }
        let folder = PathBuf::from(self.folder.clone().unwrap_or_default());
        let mut paths = Vec::from_iter(words.iter().flat_map(|word| absolute(folder.join(word))));
        paths.retain(|path| path.exists());
        let names = paths.iter().flat_map(|path| path.iter());
        names.map(|name| name.display().to_string()).collect()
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
