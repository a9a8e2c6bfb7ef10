//! Tells one crash from another, and a program's from the shell's.

use crate::run::Run;

/// How a program ended, when it ended in an error.
#[derive(Clone, PartialEq)]
pub struct Crash {
    code: Option<i32>,
    /// It also tells one signal from another.
    failure: Option<String>,
    /// Marked as a quotation. It may be empty.
    pub message: Vec<String>,
}

impl Crash {
    pub fn of(run: &Run) -> Self {
        let stderr = &run.stderr;
        let message = Vec::from_iter(stderr.quoted().iter().map(|line| without_thread_id(line)));
        // A sanitizer's report has other addresses in every run, so the line that it blames decides.
        let message = stderr.pointer.clone().map_or(message, |line| vec![line]);
        Self {
            code: run.code,
            failure: run.failure.clone(),
            message,
        }
    }

    /// A Unix shell exits with 127 for a command that it cannot find, 126 if it may not run it, and
    /// 2 if it cannot read the line, such as a file's name with parentheses. It always says why.
    pub fn is_from_the_shell(&self) -> bool {
        let is_bad_syntax = |line: &String| {
            line.starts_with("| sh: ") && line.to_lowercase().contains("syntax error")
        };
        (matches!(self.code, Some(126 | 127)) && !self.message.is_empty())
            || (self.code == Some(2) && self.message.iter().any(is_bad_syntax))
    }
}

/// Rust writes `thread 'main' (4711) panicked`, with another number in every run.
fn without_thread_id(line: &str) -> String {
    match line.split_once("' (") {
        Some((thread, rest)) if thread.contains("thread '") => {
            let (_id, event) = rest.split_once(')').unwrap_or(("", rest));
            format!("{thread}'{event}")
        }
        _ => line.to_owned(),
    }
}
