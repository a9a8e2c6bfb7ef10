//! The compiler as a judge calls it: without Cargo.
//!
//! It needs only `std`, since `bundler` includes this file to call it in the same way.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

pub fn command(program: &OsStr) -> Command {
    let mut command = Command::new(program);
    // A judge has none of Cargo's variables, so `env!` must not find them here.
    for (name, _) in env::vars_os() {
        if name != "CARGO_HOME" && name.to_string_lossy().starts_with("CARGO") {
            command.env_remove(name);
        }
    }
    command
}
