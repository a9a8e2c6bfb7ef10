//! What a supervisor is asked, and what it answers.

use super::excerpt::Excerpt;
use crate::terminal::QUOTED_LINES;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

/// How many times its time limit a program may spend waiting, and may take by the clock.
const MOST_WAITING: u32 = 3;
const MOST_WALL_TIME: u32 = 50;

#[derive(Clone, Deserialize, Serialize)]
pub enum Program {
    Binary(OsString),
    /// A command line for the system's shell.
    Shell(String),
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// Far above any judge's: for runs that are not judged, on inputs of any size.
    pub const GENEROUS: Self = Self {
        time: Duration::from_secs(60),
        memory_bytes: 4 << 30,
    };

    /// The time and the memory, as "2 s" and "512 MB".
    pub(crate) fn in_words(self) -> [String; 2] {
        let (seconds, megabytes) = (self.time.as_secs_f64(), self.memory_bytes >> 20);
        [format!("{seconds} s"), format!("{megabytes} MB")]
    }

    /// True if a program that is within its time must be stopped anyway: it has waited for too
    /// long, or the machine is so busy that it hardly gets to run.
    pub(super) fn is_overdue(self, waited: Duration, wall_time: Duration) -> bool {
        waited / MOST_WAITING > self.time || wall_time / MOST_WALL_TIME > self.time
    }
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Job {
    pub program: Program,
    pub limits: Limits,
    /// How far its stack may grow, if not as far as in the caller's shell.
    pub stack_bytes: Option<u64>,
    /// The program is stopped once it has printed more bytes than this.
    pub output_limit: usize,
    /// How many lines are kept from each end of standard error.
    pub stderr_lines: usize,
    /// If not empty, the line of this file that a sanitizer's report blames is pointed out.
    pub source_name: String,
    /// The path of the source file, as the user typed it. It may be empty.
    pub users_file: String,
    /// Texts that standard error may hold, each with the one to show in its place.
    pub aliases: Vec<(String, String)>,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// Those of the caller's variables that it does not get.
    pub hidden_variables: Vec<String>,
    /// Where it runs, if not in the caller's folder.
    pub folder: Option<OsString>,
}

impl Job {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self {
            program,
            limits,
            stack_bytes: Some(limits.memory_bytes),
            output_limit: 256 << 20,
            stderr_lines: QUOTED_LINES,
            source_name: String::new(),
            users_file: String::new(),
            aliases: Vec::new(),
            arguments: Vec::new(),
            environment: Vec::new(),
            // No judge sets these, and with them a program may print colour codes even into a pipe.
            hidden_variables: vec!["FORCE_COLOR".into(), "CLICOLOR_FORCE".into()],
            folder: None,
        }
    }
}

/// The limit that a run went over.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Stop {
    Output,
    Memory,
    Time,
    /// It mostly waited: see `Limits::is_overdue`.
    Waiting,
}

#[derive(Deserialize, Serialize)]
pub struct Run {
    pub stop: Option<Stop>,
    /// `None` after a signal.
    pub code: Option<i32>,
    /// The exit code or the signal in words, with a cut stack that may explain it. `None` for success.
    pub failure: Option<String>,
    /// What counts: the smaller of the processor time and `wall_time`.
    pub time: Duration,
    pub wall_time: Duration,
    pub time_limit: Duration,
    pub peak_bytes: Option<u64>,
    pub stderr: Excerpt,
    #[serde(skip)]
    pub stdout: Vec<u8>,
}

impl Run {
    /// How the run ended, unless it ended well. For programs that get no verdict.
    pub fn fault(&self) -> Option<String> {
        match self.stop {
            Some(Stop::Output) => Some("printed too much".to_owned()),
            Some(Stop::Memory) => Some("used too much memory".to_owned()),
            Some(_) => Some(format!("ran out of time (limit: {:?})", self.time_limit)),
            None => Some(format!("ended with {}", self.failure.as_ref()?)),
        }
    }
}

/// What a program and its descendants use, as far as the system tells.
#[derive(Default)]
pub(super) struct Usage {
    pub processor_time: Option<Duration>,
    /// Of the largest process.
    pub resident_bytes: Option<u64>,
    /// One of them, or the reader of their output, runs or waits only for a processor.
    pub is_working: bool,
}

impl Usage {
    pub fn time(&self, wall_time: Duration) -> Duration {
        self.processor_time.unwrap_or(wall_time).min(wall_time)
    }

    pub fn over(&self, limits: Limits, wall_time: Duration) -> Option<Stop> {
        if self.resident_bytes > Some(limits.memory_bytes) {
            return Some(Stop::Memory);
        }
        (self.time(wall_time) > limits.time).then_some(Stop::Time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits {
        time: Duration::from_secs(1),
        memory_bytes: 1000,
    };

    fn over(processor_ms: Option<u64>, wall_ms: u64, resident_bytes: Option<u64>) -> Option<Stop> {
        let usage = Usage {
            processor_time: processor_ms.map(Duration::from_millis),
            resident_bytes,
            is_working: false,
        };
        usage.over(LIMITS, Duration::from_millis(wall_ms))
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        assert_eq!(over(Some(1000), 1000, Some(1000)), None);
        assert_eq!(over(Some(1001), 1001, Some(1000)), Some(Stop::Time));
        assert_eq!(over(Some(1000), 1000, Some(1001)), Some(Stop::Memory));
        assert_eq!(over(Some(1001), 1001, Some(1001)), Some(Stop::Memory));
    }

    #[test]
    fn the_smaller_time_counts_or_the_only_one() {
        assert_eq!(over(Some(1000), 9000, None), None);
        assert_eq!(over(Some(9000), 1000, None), None);
        assert_eq!(over(None, 1001, None), Some(Stop::Time));
    }

    #[test]
    fn a_program_may_wait_for_three_limits_and_take_fifty() {
        let is_overdue = |waited, wall| {
            LIMITS.is_overdue(Duration::from_millis(waited), Duration::from_millis(wall))
        };
        assert!(!is_overdue(3000, 50_000));
        assert!(is_overdue(3001, 3001) && is_overdue(0, 50_001));
    }
}
