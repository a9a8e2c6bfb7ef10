//! Makes older libraries fit for edition 2024, by the compiler's own fixes, as `cargo fix` would.

use crate::rustc::Rustc;
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, DiagnosticLevel};
use itertools::Itertools;
use std::ops::Range;

const LINTS: [&str; 2] = ["rust_2024_incompatible_pat", "keyword_idents_2024"];

/// The replacements for a text of edition 2021, from byte `from` on, the last one first.
pub fn fixes(text: &str, from: usize, rustc: &Rustc) -> Result<Vec<(Range<usize>, String)>> {
    let messages = rustc.diagnose_as("2021", text, &LINTS)?;
    let warnings = messages
        .iter()
        .filter(|message| message.level == DiagnosticLevel::Warning);
    let spans = warnings
        .flat_map(|message| &message.children)
        .flat_map(|help| &help.spans);
    let fixes = spans
        .filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable))
        .filter_map(|span| {
            let range = span.byte_start as usize..span.byte_end as usize;
            Some((range, span.suggested_replacement.clone()?))
        })
        .filter(|(range, _)| range.start >= from);
    // A macro gets the same advice for each expansion.
    let fixes = fixes.unique_by(|(range, _)| range.clone());
    Ok(fixes
        .sorted_by_key(|(range, _)| (range.start, range.end))
        .rev()
        .collect())
}
