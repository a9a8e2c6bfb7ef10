//! What `scripts/test.sh` runs: `cargo xtask test`, without the other commands to build.

use clap::Parser;
use judge::script::{self, Options};
use judge::workspace::Workspace;
use std::process::ExitCode;

/// Judge solutions on their cases
#[derive(Parser)]
#[command(bin_name = "scripts/test.sh")]
struct Call {
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    judge::run::supervise_if_asked();
    let Call { options } = Call::parse();
    judge::exit::code(Workspace::load().and_then(|workspace| script::test(&workspace, &options)))
}
