//! Tries a bundle as a judge would.

use super::Rustc;
use crate::judge::{cases, verdict};
use crate::run::Program;
use crate::terminal::note;
use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;

/// Compiles and judges `source` in each edition that the compiler knows, and says what passed.
pub fn check(problem: &Problem, source: &str, rustc: &Rustc) -> Result<String> {
    let cases = cases::in_folder(&problem.cases)?;
    let editions = rustc.editions()?;
    for edition in &editions {
        let (binary, warnings) = rustc
            .build(source, edition)
            .with_context(|| format!("it does not compile as edition {edition}"))?;
        if !warnings.is_empty() {
            note(format!(
                "warning: {} as edition {edition}:\n{warnings}",
                problem.name
            ));
        }
        let program = Program::Binary(binary.into());
        let failures = cases
            .iter()
            .map(|case| verdict::judge(&problem.name, case, &program, problem.limits))
            .filter(|outcome| !outcome.passed())
            .map(|outcome| outcome.plain())
            .join("\n");
        ensure!(
            failures.is_empty(),
            "it fails as edition {edition}:\n{failures}"
        );
    }
    let count = cases.len();
    Ok(format!(
        "{count}/{count} cases pass as edition {}",
        editions.join(" and ")
    ))
}
