//! Process control on Unix. What needs `/proc` works on Linux, and does nothing elsewhere.

use std::os::unix::process::CommandExt;
use std::process::Command;

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

pub fn isolate(command: &mut Command) {
    command.process_group(0);
    // Any hook makes std use `fork`. With `vfork`, all our pages would count as the child's.
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) };
    // Adopt orphans, so that even one that left the group can be found.
    // SAFETY: the call takes no pointer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
    };
}

pub fn kill_tree(leader: u32) {
    // SAFETY: the call takes no pointer.
    unsafe { libc::killpg(leader as i32, libc::SIGKILL) };
}

pub fn end_leftovers(leader: u32) {
    kill_tree(leader);
    // SAFETY: `waitpid` accepts a null status.
    while unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } >= 0 {
        for orphan in processes().filter(|process| process.parent == std::process::id()) {
            // SAFETY: the call takes no pointer.
            unsafe { libc::kill(orphan.id, libc::SIGKILL) };
        }
    }
}

pub fn largest_resident_bytes(group: u32) -> u64 {
    let members = processes().filter(|process| process.group == group);
    let pages = members.map(|process| process.resident_pages).max();
    // SAFETY: the call takes no pointer.
    pages.unwrap_or(0) * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
}

pub fn peak_bytes_of_children() -> Option<u64> {
    // SAFETY: `rusage` is plain numbers, and the pointer is to a live one.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) == 0).then_some(usage)?
    };
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Some(usage.ru_maxrss as u64 * unit).filter(|&bytes| bytes > 0)
}

struct Process {
    id: i32,
    parent: u32,
    group: u32,
    resident_pages: u64,
}

fn processes() -> impl Iterator<Item = Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields after the program's name, as proc(5) lists them.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        Some(Process {
            id,
            parent: fields.get(1)?.parse().ok()?,
            group: fields.get(2)?.parse().ok()?,
            resident_pages: fields.get(21)?.parse().ok()?,
        })
    })
}
