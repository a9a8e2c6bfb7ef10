//! Process control on Unix. What needs `/proc` works on Linux, and does nothing elsewhere.

use super::job::Usage;
use super::megabytes;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub const ENDING_SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGHUP];
/// How many stacks would fill a cap on memory. The heaps of the threads need their part of it.
const STACKS_UNDER_A_CAP: libc::rlim_t = 32;

/// The arguments go to the line's last command, and the shell never reads them as code.
pub fn shell(line: &str, arguments: &[OsString]) -> Command {
    let more = if arguments.is_empty() { "" } else { " \"$@\"" };
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{line}{more}"), "sh"])
        .args(arguments);
    command
}

/// Without `stack_bytes`, the program keeps the stack that it would have in the caller's shell.
/// If it gets less than `stack_bytes`, the result says how much, and why.
pub fn isolate(command: &mut Command, stack_bytes: Option<u64>) -> Option<String> {
    command.process_group(0);
    let (stack, cut) = stack_bytes.map(stack_limit).unzip();
    let widen_stack = move || {
        if let Some(stack) = &stack {
            // SAFETY: the pointer is to a live `rlimit`.
            unsafe { libc::setrlimit(libc::RLIMIT_STACK, stack) };
        }
        Ok(())
    };
    // The hook also makes std use `fork`. With `vfork`, all our pages would count as the child's.
    // SAFETY: the hook makes one system call, which neither allocates nor locks.
    unsafe { command.pre_exec(widen_stack) };
    // Adopt orphans, so that even one that left the group can be found, and end with the tool.
    // SAFETY: the calls take no pointer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM as libc::c_ulong);
    };
    cut.flatten()
}

/// glibc's default threads each ask for a stack of this size too. They get none that the machine
/// could not hold, and all of them together count against `ulimit -v` and `ulimit -d`.
fn stack_limit(wanted_bytes: u64) -> (libc::rlimit, Option<String>) {
    let [mut stack, address_space, data] = [libc::RLIMIT_STACK, libc::RLIMIT_AS, libc::RLIMIT_DATA]
        .map(|resource| {
            let mut limit = libc::rlimit {
                rlim_cur: libc::RLIM_INFINITY,
                rlim_max: libc::RLIM_INFINITY,
            };
            // SAFETY: the pointer is to a live `rlimit`.
            unsafe { libc::getrlimit(resource, &mut limit) };
            limit
        });
    let machine_bytes = setting(libc::_SC_PHYS_PAGES).saturating_mul(setting(libc::_SC_PAGESIZE));
    let wanted = wanted_bytes as libc::rlim_t;
    let caps = [
        (address_space.rlim_cur / STACKS_UNDER_A_CAP, "ulimit -v"),
        (data.rlim_cur / STACKS_UNDER_A_CAP, "ulimit -d"),
        (stack.rlim_max, "ulimit -Hs"),
        ((machine_bytes / 2) as libc::rlim_t, "this machine's memory"),
    ];
    let cap = caps.into_iter().min().filter(|(bytes, _)| *bytes < wanted);
    stack.rlim_cur = cap.map_or(wanted, |(bytes, _)| bytes);
    let cut = cap.map(|(bytes, cause)| {
        let size = megabytes(Some(bytes as _));
        format!("{cause} cut the stack to {size}, so a deep recursion may crash only here")
    });
    (stack, cut)
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: the call takes no pointer.
    unsafe { libc::sysconf(name) as u64 }
}

pub fn kill_tree(leader: u32) {
    // SAFETY: the call takes no pointer.
    unsafe { libc::killpg(leader as i32, libc::SIGKILL) };
}

pub fn end_leftovers(leader: u32) {
    kill_tree(leader);
    // SAFETY: `waitpid` accepts a null status.
    while unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } >= 0 {
        for leftover in descendants() {
            // SAFETY: the call takes no pointer.
            unsafe { libc::kill(leftover.id as i32, libc::SIGKILL) };
        }
    }
}

/// Of all descendants, since a wrapper such as `timeout` starts a process group of its own.
pub fn current_usage() -> Usage {
    let all = descendants();
    let [page_bytes, ticks_a_second] = [libc::_SC_PAGESIZE, libc::_SC_CLK_TCK].map(setting);
    let ticks: u64 = all.iter().map(|process| process.ticks).sum();
    // A program that waits for us to read its output is not idle, so our threads count too.
    let ids = all.iter().map(|process| process.id);
    let ids = ids.chain([u64::from(std::process::id())]);
    let threads = ids.flat_map(|id| tasks(format!("/proc/{id}/task")));
    Usage {
        processor_time: Some(Duration::from_millis(1000 * ticks / ticks_a_second)),
        resident_bytes: all
            .iter()
            .map(|process| process.resident_pages * page_bytes)
            .max(),
        // One of them is the thread that asks.
        is_working: threads.filter(|thread| thread.is_runnable).count() > 1,
    }
}

/// Of all descendants, once they have ended.
pub fn final_usage() -> Usage {
    // SAFETY: `rusage` is plain numbers, and the pointer is to a live one.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        if libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) != 0 {
            return Usage::default();
        }
        usage
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Usage {
        processor_time: Some(duration(usage.ru_utime) + duration(usage.ru_stime)),
        resident_bytes: Some(usage.ru_maxrss as u64 * unit).filter(|&bytes| bytes > 0),
        is_working: false,
    }
}

/// A process or a thread.
struct Task {
    id: u64,
    parent: u64,
    is_runnable: bool,
    /// Processor time, with that of the children that it has waited for.
    ticks: u64,
    resident_pages: u64,
}

fn descendants() -> Vec<Task> {
    let mut others: Vec<Task> = tasks("/proc").collect();
    let (mut found, mut parents) = (Vec::new(), vec![u64::from(std::process::id())]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |task| task.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

fn tasks(folder: impl AsRef<Path>) -> impl Iterator<Item = Task> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields after the program's name, as proc(5) lists them.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        Some(Task {
            id,
            parent: number(1)?,
            is_runnable: fields[0] == "R",
            ticks: (11..=14).map(number).sum::<Option<u64>>()?,
            resident_pages: number(21)?,
        })
    })
}

#[cfg(target_os = "linux")]
#[test]
fn a_busy_reader_is_no_waiting() {
    let (stop, stopped) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || while stopped.try_recv().is_err() {});
    assert!((0..1000).any(|_| current_usage().is_working));
    stop.send(()).unwrap();
}
