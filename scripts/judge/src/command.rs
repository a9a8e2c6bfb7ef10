//! The test script: it checks the call, and judges each problem that the call selects.

use crate::exit::WrongCall;
use crate::options::Options;
use crate::session::Session;
use crate::source;
use crate::terminal::{say, visible};
use crate::workspace::Workspace;
use anyhow::{anyhow, bail, ensure, Result};

/// True if everything passed.
pub fn test(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.select(&options.problems)?;
    ensure!(
        options.problems.len() == 1 || (options.cmd.is_none() && options.cases.is_none()),
        WrongCall("--cmd and --cases need exactly one problem".to_owned())
    );
    if let Some(folder) = &options.cases {
        ensure!(
            folder.is_dir(),
            WrongCall(format!("{} is not a folder", folder.display()))
        );
    }
    if let (Some(command), None, true) = (&options.cmd, options.source(), options.checked) {
        let rule = "--checked builds a crate or a source file, but --cmd gives a shell command";
        let advice = source::advice(command).unwrap_or_default();
        bail!(WrongCall(format!("{rule}\n{advice}")));
    }

    let mut session = Session::new(workspace, options);
    for problem in problems {
        say(visible(
            format!("{}  {}", problem.name, problem.title).trim_end(),
        ));
        let result = session.problem(problem);
        session.record_error(&problem.name, result);
    }
    if options.problems.is_empty() {
        for name in workspace.case_folders_without_a_crate()? {
            let error = anyhow!("no crate with [package.metadata.problem] has this name");
            session.record_error(&format!("testcases/{name}"), Err(error));
        }
    }
    Ok(session.finish())
}
