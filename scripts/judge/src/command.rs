//! The test script: it checks the call, and judges each problem that the call selects.

use crate::exit::WrongCall;
use crate::options::Options;
use crate::session::Session;
use crate::terminal::{say, visible};
use crate::workspace::Workspace;
use crate::{cases, source};
use anyhow::{anyhow, bail, ensure, Result};
use std::collections::HashMap;

/// True if everything passed.
pub fn test<'a>(workspace: &Workspace, options: &'a Options) -> Result<bool> {
    let split = |text: &'a String| {
        text.split_once('/')
            .map_or((&**text, None), |(a, b)| (a, Some(b)))
    };
    let parts = options.problems.iter().map(|text| split(text).0.to_owned());
    let problems = workspace.select(&Vec::from_iter(parts))?;
    let is_one = problems.len() == 1 && !options.problems.is_empty();
    ensure!(
        is_one || (options.cmd.is_none() && options.cases.is_none()),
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
    let mut asked: HashMap<&str, Vec<Option<&str>>> = HashMap::new();
    for (part, case) in options.problems.iter().map(split) {
        let problem = workspace.named(part)?;
        let folder = options.cases.as_ref().unwrap_or(&problem.cases);
        case.map_or(Ok(()), |name| cases::ensure_has(folder, name))?;
        asked.entry(&problem.name).or_default().push(case);
    }

    let mut session = Session::new(workspace, options);
    for problem in problems {
        say(visible(
            format!("{}  {}", problem.name, problem.title).trim_end(),
        ));
        let asked = asked.remove(&*problem.name).unwrap_or(vec![None]);
        let result = session.problem(problem, &asked);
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
