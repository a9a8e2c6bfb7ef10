//! The process that starts one program, watches it, and leaves none of its children behind.

use super::{system, Job, Program, Run};
use anyhow::{ensure, Context, Result};
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const STDERR_TAIL: usize = 4096;
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static FLOODED: AtomicBool = AtomicBool::new(false);

pub fn supervise(job: &str) -> Result<()> {
    let job: Job = serde_json::from_str(job)?;
    // The program has a process group of its own, which Ctrl-C does not reach.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?;
    let mut command = match &job.program {
        Program::Binary(path) => Command::new(path),
        Program::Shell(line) => system::shell(line),
    };
    command
        .envs(job.environment)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    system::isolate(&mut command);

    let started = Instant::now();
    let mut child = command.spawn().context("cannot start the program")?;
    let id = child.id();
    let (stdout, stderr) = child
        .stdout
        .take()
        .zip(child.stderr.take())
        .context("no pipes")?;
    let stdout = in_background(move || read_up_to(stdout, job.output_limit));
    let stderr = in_background(move || read_tail(stderr));
    let (ended, has_ended) = mpsc::channel::<()>();
    let watchdog = thread::spawn(move || {
        let tick = Duration::from_millis(25);
        while has_ended.recv_timeout(tick) == Err(mpsc::RecvTimeoutError::Timeout) {
            let over_limit = started.elapsed() > job.limits.time
                || system::largest_resident_bytes(id) > job.limits.memory_bytes;
            if over_limit || FLOODED.load(Relaxed) || INTERRUPTED.load(Relaxed) {
                system::kill_tree(id);
            }
        }
    });
    let status = child.wait()?;
    let time = started.elapsed();
    drop(ended);
    let _ = watchdog.join();
    system::end_leftovers(id);
    ensure!(!INTERRUPTED.load(Relaxed), "interrupted");

    let collect = |pipe: mpsc::Receiver<io::Result<Vec<u8>>>| -> Result<Vec<u8>> {
        let bytes = pipe.recv_timeout(Duration::from_secs(5));
        Ok(bytes.context("the program left a process that holds its output open")??)
    };
    let run = Run {
        failure: (!status.success()).then(|| match status.code() {
            Some(code) => format!("exit code {code}"),
            None => status.to_string(),
        }),
        time,
        peak_bytes: system::peak_bytes_of_children(),
        stderr_tail: String::from_utf8_lossy(&collect(stderr)?).into_owned(),
        stdout: collect(stdout)?,
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&run)?)?;
    Ok(io::stdout().write_all(&run.stdout)?)
}

fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> mpsc::Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver
}

fn read_up_to(pipe: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    pipe.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    FLOODED.store(bytes.len() > limit, Relaxed);
    Ok(bytes)
}

fn read_tail(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut tail = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut tail)? > 0 {
        tail.drain(..tail.len().saturating_sub(STDERR_TAIL));
    }
    Ok(tail)
}
