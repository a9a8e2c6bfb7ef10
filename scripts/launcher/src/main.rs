//! What `cargo xtask` runs. An alias cannot ask whether it is on a terminal, so it would either
//! hide xtask's long first build or draw a progress bar into pipes. This has no library to wait for.

#[path = "../../judge/src/quiet_cargo.rs"]
mod quiet_cargo;

use std::io;
use std::process::{exit, Command};

fn main() {
    let mut cargo = quiet_cargo::quiet_cargo("run");
    cargo.args(["--package", "xtask", "--"]);
    let error = hand_over(cargo.args(std::env::args_os().skip(1)));
    eprintln!("error: cannot run cargo: {error}");
    exit(1);
}

/// The command takes this process's place, so signals reach it.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Error {
    match command.status() {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
