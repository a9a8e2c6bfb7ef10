//! The compiler as a judge calls it: without Cargo.
//!
//! It needs only `std`, since `bundler` includes this file to call it in the same way.

use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// The compiler that Cargo uses.
pub fn usual() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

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
