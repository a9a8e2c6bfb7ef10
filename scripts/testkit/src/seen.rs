//! Runs a tool, and checks what it showed.

use crate::{built, our_copy, root};
use std::process::Command;

/// The path of a tool's binary, from `env!("CARGO_BIN_EXE_..")`.
#[derive(Clone, Copy)]
pub struct Tool(pub &'static str);

impl Tool {
    pub fn command(self) -> Command {
        Self::prepared(Command::new(built(self.0)))
    }

    /// A line for the shell, in which `"$0"` is the tool.
    pub fn in_a_shell(self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).arg(built(self.0));
        Self::prepared(shell)
    }

    fn prepared(mut command: Command) -> Command {
        command.env_remove("CLICOLOR_FORCE").current_dir(root());
        for name in ["RUST_BACKTRACE", "CC", "CXX"] {
            command.env_remove(name);
        }
        command.env("CARGO_MANIFEST_DIR", our_copy());
        command.env("CARGO_TARGET_DIR", our_copy().join("target"));
        command
    }

    /// Runs it on our four problems.
    pub fn run(self, arguments: &[&str]) -> Seen {
        Seen::of(self.command().args(arguments))
    }
}

pub struct Seen {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Seen {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        // Tests share a copy of the workspace, so any of them may have to wait.
        let err = text(output.stderr).replace("Waiting for another run's build to finish.\n", "");
        Self {
            code: output.status.code(),
            out: text(output.stdout),
            err,
        }
    }

    /// Checks the exit code, and that each part was printed on one stream or the other.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{all}");
        for part in parts {
            assert!(all.contains(part), "no {part:?} in:\n{all}");
        }
        self
    }
}
