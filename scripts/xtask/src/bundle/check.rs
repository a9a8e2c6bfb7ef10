//! Tries a bundle as a judge would.

use super::judges;
use anyhow::{ensure, Result};
use bundler::Rustc;
use itertools::Itertools;
use judge::cases::{self, Case};
use judge::judging::patience::Patience;
use judge::judging::{Checker, Judge};
use judge::reporting::Digest;
use judge::run::{Job, Program};
use judge::terminal::note;
use judge::workspace::{Problem, Workspace};

/// Compiles and judges `source` in each edition that the compiler knows, and says what passed.
/// Only its `own` edition must compile. But wherever it compiles, it must be right.
pub fn check(
    workspace: &Workspace,
    problem: &Problem,
    source: &str,
    rustc: &Rustc,
    own: &str,
) -> Result<String> {
    let name = &problem.name;
    let cases = cases::in_folder(&problem.cases, note)?;
    let editions = rustc.editions()?;
    ensure!(
        editions.contains(&own),
        "that compiler does not know the crate's edition, {own}"
    );
    let checker = Checker::of(workspace, problem)?;
    let mut passed = Vec::new();
    for edition in editions
        .into_iter()
        .sorted_by_key(|edition| *edition != own)
    {
        let (binary, warnings) = match rustc.build(source, edition) {
            Ok(built) => built,
            Err(error) if edition == own => {
                return Err(error.context(format!("it does not compile as edition {edition}")));
            }
            Err(error) => {
                let (messages, judges) = (error.to_string(), judges::with_no_edition_but(edition));
                let first = messages.lines().find(|line| line.starts_with("error"));
                note(format!(
                    "warning: {name} does not compile as edition {edition}, which rules out {judges}; elsewhere, submit it as {own}\n  {}",
                    first.unwrap_or_default()
                ));
                continue;
            }
        };
        if !warnings.is_empty() {
            note(format!("warning: {name} as edition {edition}:\n{warnings}"));
        }
        let judge = Judge {
            problem,
            checker: checker.as_ref(),
            job: Job::new(Program::Binary(binary.into()), problem.limits),
        };
        let lines = failures(&judge, &cases);
        ensure!(
            lines.is_empty(),
            "it fails as edition {edition}:\n{}",
            lines.join("\n")
        );
        passed.push(edition);
    }
    let (count, editions) = (cases.len(), passed.iter().sorted().join(" and "));
    Ok(format!("{count}/{count} cases pass as edition {editions}"))
}

/// The report, which is empty if every case passes.
fn failures(judge: &Judge<'_>, cases: &[Case]) -> Vec<String> {
    let (mut patience, mut digest) = (Patience::default(), Digest::default());
    let (mut lines, mut rest) = (Vec::new(), cases.iter());
    for case in rest.by_ref() {
        let outcome = judge.stored(case);
        patience.watch(&outcome);
        if !outcome.passed() {
            lines.push(digest.shorten(outcome).plain());
        }
        if patience.has_run_out() {
            break;
        }
    }
    // No command runs one case on a bundle that was never written.
    lines.extend(digest.notes(|_| String::new()));
    lines.extend(patience.note_on_the_rest(rest.len(), None));
    lines
}
