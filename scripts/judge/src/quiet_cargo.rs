//! Cargo without its status lines, but with its progress bar on a terminal.
//!
//! It needs only `std`, since `launcher` includes this file. `test.sh` has the same rule.

use std::env;
use std::io::{self, IsTerminal};
use std::process::Command;

/// Options, not variables, which a judged program or a checker that runs Cargo would inherit.
/// The bar is narrow, since one that is wider than the terminal fills the screen.
const PROGRESS_BAR: [&str; 2] = [
    "--config=term.progress.when='always'",
    "--config=term.progress.width=50",
];

pub fn quiet_cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet"]);
    if io::stderr().is_terminal() && env::var_os("CARGO_TERM_PROGRESS_WHEN").is_none() {
        cargo.args(PROGRESS_BAR);
    }
    cargo
}
