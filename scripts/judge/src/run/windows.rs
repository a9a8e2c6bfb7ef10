//! Process control on Windows, where neither memory nor processor time is measured.

use super::job::Usage;
use signal_hook::consts::{SIGBREAK, SIGINT};
use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::ptr::null;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JobObjectExtendedLimitInformation,
    SetInformationJobObject, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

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

/// Puts the supervisor in a job object, so that whatever it starts ends when it exits. A process
/// that lived on would hold the tool's pipes open for ever. A stack's size is fixed by the linker.
pub fn isolate(_command: &mut Command, _stack_bytes: Option<u64>) -> Option<String> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (pointer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
    // SAFETY: the one pointer is to `limits`, with its size. The job's handle stays open until exit.
    unsafe {
        let job = CreateJobObjectW(null(), null());
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, pointer, size);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
    None
}

/// If this fails, the caller ends the leader, and the job object ends the rest a little later.
pub fn kill_tree(leader: u32) {
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &leader.to_string()])
        .output();
}

/// The id of a program that has ended no longer leads to its children. The job object ends them.
pub fn end_leftovers(_leader: u32) {}

pub fn current_usage() -> Usage {
    Usage::default()
}

pub fn final_usage() -> Usage {
    Usage::default()
}
