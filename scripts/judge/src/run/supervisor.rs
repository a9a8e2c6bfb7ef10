//! The process that starts one program, watches it, and leaves none of its children behind.

use super::excerpt::Excerpt;
use super::job::{Job, Limits, Program, Run, Stop};
use super::system;
use anyhow::{ensure, Context, Result};
use shared_child::SharedChild;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(25);
static FLOODED: AtomicBool = AtomicBool::new(false);

pub fn supervise(job: &str) -> Result<()> {
    let job: Job = serde_json::from_str(job)?;
    // The program has a process group of its own, which Ctrl-C and Ctrl-\ do not reach.
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in system::ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    // Nor does Ctrl-Z. So it must not stop us either: the run ends under its limits, and the
    // paused tool finds the report afterwards. A handler, since the program would inherit "ignore".
    #[cfg(unix)]
    signal_hook::flag::register(libc::SIGTSTP, Arc::default())?;
    let mut command = command(&job);
    let stack_cut = system::isolate(&mut command, job.stack_bytes);
    let started = Instant::now();
    let child = SharedChild::spawn(&mut command).context("cannot start the program")?;
    let pipes = child.take_stdout().zip(child.take_stderr());
    let (stdout, stderr) = pipes.context("no pipes")?;
    let stdout = in_background(move || read_up_to(stdout, job.output_limit));
    let stderr = in_background(move || Excerpt::read(stderr, job.stderr_lines, &job.source_name));
    let (status, wall_time, stopped) = thread::scope(|scope| {
        let (ended, has_ended) = mpsc::channel::<()>();
        let watchdog = scope.spawn(|| watch(&child, job.limits, &interrupted, has_ended));
        let (status, wall_time) = (child.wait(), started.elapsed());
        drop(ended);
        (status, wall_time, watchdog.join().ok().flatten())
    });
    system::end_leftovers(child.id());
    ensure!(!interrupted.load(Relaxed), "interrupted");

    let (status, usage) = (status?, system::final_usage());
    let stdout = collect(stdout, stopped)?;
    let flooded = FLOODED.load(Relaxed).then_some(Stop::Output);
    let run = Run {
        stop: flooded.or(usage.over(job.limits, wall_time)).or(stopped),
        code: status.code(),
        failure: (!status.success()).then(|| failure(&job.program, status, stack_cut)),
        time: usage.time(wall_time),
        wall_time,
        time_limit: job.limits.time,
        peak_bytes: usage.resident_bytes,
        stderr: collect(stderr, stopped)?,
        stdout,
    };
    let mut report = io::stdout();
    writeln!(report, "{}", serde_json::to_string(&run)?)?;
    report.write_all(&run.stdout)?;
    Ok(report.flush()?)
}

/// A stack that overflows ends in a signal, so no other end is blamed on one that was cut.
fn failure(program: &Program, status: ExitStatus, stack_cut: Option<String>) -> String {
    let ending = match status.code() {
        Some(code) => format!("exit code {code}"),
        None => status.to_string(),
    };
    // A shell passes a signal on as 128 plus its number.
    let is_signal = matches!(
        (status.code(), program),
        (None, _) | (Some(129..=159), Program::Shell(_))
    );
    match stack_cut {
        Some(cut) if is_signal => format!("{ending}; {cut}"),
        _ => ending,
    }
}

fn command(job: &Job) -> Command {
    let mut command = match &job.program {
        Program::Binary(path) => {
            let mut command = Command::new(path);
            command.args(&job.arguments);
            command
        }
        Program::Shell(line) => system::shell(line, &job.arguments),
    };
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    for name in &job.hidden_variables {
        command.env_remove(name);
    }
    command.envs(job.environment.iter().cloned());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Stops the program at a limit or on an interruption, and says which limit it was.
fn watch(
    child: &SharedChild,
    limits: Limits,
    interrupted: &AtomicBool,
    has_ended: Receiver<()>,
) -> Option<Stop> {
    let started = Instant::now();
    let (mut last_look, mut waited, mut stop) = (started, Duration::ZERO, None);
    while has_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let (usage, now) = (system::current_usage(), Instant::now());
        if !usage.is_working {
            waited += now - last_look;
        }
        last_look = now;
        stop = stop
            .or(FLOODED.load(Relaxed).then_some(Stop::Output))
            .or(usage.over(limits, now - started))
            .or(limits
                .is_overdue(waited, now - started)
                .then_some(Stop::Waiting));
        if stop.is_some() || interrupted.load(Relaxed) {
            system::kill_tree(child.id());
            // Whatever became of that, the program itself must end.
            let _ = child.kill();
        }
    }
    stop
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver
}

fn collect<T: Default>(pipe: Receiver<io::Result<T>>, stopped: Option<Stop>) -> Result<T> {
    let read = pipe.recv_timeout(Duration::from_secs(5));
    // A program that was stopped has its verdict, even if a child of it escaped.
    let read = read.ok().or(stopped.map(|_| Ok(T::default())));
    Ok(read.context("the program left a process that holds its output open")??)
}

fn read_up_to(pipe: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    pipe.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    FLOODED.store(bytes.len() > limit, Relaxed);
    Ok(bytes)
}
