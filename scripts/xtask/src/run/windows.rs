//! Process control on Windows, where memory is not measured.

use std::os::windows::process::CommandExt;
use std::process::Command;

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// `taskkill` finds a tree by its parents, so there is no group to set up.
pub fn isolate(_command: &mut Command) {}

pub fn kill_tree(leader: u32) {
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &leader.to_string()])
        .output();
}

/// The id of a program that has ended no longer leads to its children.
pub fn end_leftovers(_leader: u32) {}

pub fn largest_resident_bytes(_group: u32) -> u64 {
    0
}

pub fn peak_bytes_of_children() -> Option<u64> {
    None
}
