//! Process control on Windows, where neither memory nor processor time is measured.

use super::job::Usage;
use signal_hook::consts::{SIGBREAK, SIGINT};
use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::process::Command;

pub const ENDING_SIGNALS: [i32; 2] = [SIGINT, SIGBREAK];

/// The arguments go to the line's last command. They travel as variables, so they stay text.
pub fn shell(line: &str, arguments: &[OsString]) -> Command {
    let (mut command, mut line) = (Command::new("cmd"), line.to_owned());
    for (number, argument) in arguments.iter().enumerate() {
        command.env(format!("JUDGE_ARGUMENT_{number}"), argument);
        line += &format!(" \"%JUDGE_ARGUMENT_{number}%\"");
    }
    command.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// `taskkill` finds a tree by its parents, and a stack's size is fixed when a program is linked.
pub fn isolate(_command: &mut Command, _stack_bytes: u64) {}

/// This may fail, so the caller also ends the program itself.
pub fn kill_tree(leader: u32) {
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &leader.to_string()])
        .output();
}

/// The id of a program that has ended no longer leads to its children.
pub fn end_leftovers(_leader: u32) {}

pub fn current_usage() -> Usage {
    Usage::default()
}

pub fn final_usage() -> Usage {
    Usage::default()
}
