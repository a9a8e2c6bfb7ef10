//! The test script: it checks the call, and judges each problem that the call selects.
//!
//! The `options` give two things. Each `request` on the command line adds to a `selection` of a
//! problem's cases. The `subject` is what is judged, for which `file_or_command` reads `--cmd`.
//! The `session` then takes one selection after another.

mod file_or_command;
mod options;
mod request;
mod selection;
mod session;
mod subject;

pub use options::Options;

use crate::reporting::tally::Tally;
use crate::terminal::{say, visible};
use crate::workspace::Workspace;
use anyhow::{anyhow, Result};
use session::Session;
use subject::Subject;

/// True if everything passed.
pub fn test(workspace: &Workspace, options: &Options) -> Result<bool> {
    let selections = selection::of(workspace, options)?;
    let subject = Subject::of(options)?;
    let mut session = Session {
        workspace,
        subject: &subject,
        random: options.random_inputs(),
        tally: Tally::default(),
    };
    for selection in &selections {
        let (name, title) = (&selection.problem.name, &selection.problem.title);
        say(visible(format!("{name}  {title}").trim_end()));
        session.problem(selection);
    }
    let mut tally = session.tally;
    if options.problems.is_empty() {
        for name in workspace.case_folders_without_a_crate()? {
            let error = anyhow!("no crate with [package.metadata.problem] has this name");
            tally.record_error(&format!("testcases/{name}"), Err(error));
        }
    }
    Ok(tally.finish(subject.has_checks))
}
