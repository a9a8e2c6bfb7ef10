//! Cuts the libraries down to what the solution reaches.
//!
//! Names alone keep too much: `vec.get(0)` looks like a call of `Itertools::get`. So the compiler
//! reports what is unused, that is cut, and whatever an error then asks for is put back for good.

use super::assemble::Assembly;
use super::edits::Edits;
use super::index::{Id, Index, Kind, Piece};
use super::mentions::words;
use super::reach::live_pieces;
use super::Rustc;
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel};
use std::collections::HashSet;

const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];
const EDITION_2024: [&str; 2] = ["rust_2024_incompatible_pat", "keyword_idents_2024"];

pub fn trim(assembly: &Assembly, rustc: &Rustc) -> Result<String> {
    let index = Index::new(&assembly.text)?;
    let mut needed: HashSet<String> = HashSet::new();
    let mut cut: HashSet<Id> = HashSet::new();
    let mut best: Option<Vec<bool>> = None;
    let live = loop {
        let live = live_pieces(assembly, &index, &cut);
        let messages = rustc.diagnose(&probe(assembly, &index, &live), &UNUSED)?;
        let before = cut.clone();
        let is_error = |message: &&Diagnostic| message.level == DiagnosticLevel::Error;
        if messages.iter().any(|message| is_error(&message)) {
            let errors = messages.iter().filter(is_error);
            let notes = errors.flat_map(|error| error.children.iter().chain([error]));
            let quoted = notes.flat_map(|note| note.message.split('`').skip(1).step_by(2));
            needed.extend(quoted.flat_map(words).map(str::to_owned));
        } else {
            let spans = messages.iter().flat_map(|message| &message.spans);
            let starts = spans.filter(|span| span.is_primary && span.expansion.is_none());
            let unused =
                starts.filter_map(|span| piece_at(assembly, &index, span.byte_start as usize));
            for piece in unused.map(|id| &index.pieces[id]) {
                // Its twins under other `cfg`s are not compiled here, so they are never reported.
                let is_twin = |other: &Piece| {
                    under_condition(assembly, other).is_some()
                        && !["*", "_"].contains(&other.name.as_str())
                };
                let namesakes = index.named(piece.parent, &piece.name).iter();
                cut.extend(namesakes.filter(|&&id| {
                    index.pieces[id].range == piece.range || is_twin(&index.pieces[id])
                }));
            }
            best = Some(live.clone());
        }
        let guarded = names_under_conditions(assembly, &index, &live);
        cut.retain(|&id| {
            let name = &index.pieces[id].name;
            !needed.contains(&loud(name)) && !guarded.contains(name.as_str())
        });
        if cut == before {
            // If not even the first text compiled, the check that follows shows why.
            break best.unwrap_or(live);
        }
    };
    let mut edits = Edits::default();
    for (piece, _) in index.pieces.iter().zip(live).filter(|(_, live)| !live) {
        edits.replace(piece.range.clone(), "");
    }
    fit_for_2024(&edits.apply(&assembly.text), assembly.solution_end, rustc)
}

/// Code under a `cfg` may be compiled on the judge and not here, so what it names is never cut.
fn names_under_conditions<'a>(
    assembly: &'a Assembly,
    index: &Index<'_>,
    live: &[bool],
) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for (piece, _) in index.pieces.iter().zip(live).filter(|(_, live)| **live) {
        let text = under_condition(assembly, piece).unwrap_or_default();
        names.extend(words(text).filter(|word| *word != piece.name));
    }
    names
}

/// The piece's text from its first `#[cfg(..)]` on.
fn under_condition<'a>(assembly: &'a Assembly, piece: &Piece) -> Option<&'a str> {
    let (_, rest) = assembly.text[piece.range.clone()].split_once("#[cfg(")?;
    (!matches!(piece.kind, Kind::Module | Kind::InherentImpl)).then_some(rest)
}

/// The text with the dead pieces blanked, which keeps every offset as it is in the index.
fn probe(assembly: &Assembly, index: &Index<'_>, live: &[bool]) -> String {
    let mut edits = Edits::default();
    for (piece, _) in index.pieces.iter().zip(live).filter(|(_, live)| !**live) {
        edits.replace(piece.range.clone(), " ".repeat(piece.range.len()));
    }
    let quiet = index
        .pieces
        .iter()
        .filter(|piece| piece.name.starts_with("__"));
    quiet.fold(edits.apply(&assembly.text), |text, piece| {
        text.replace(&piece.name, &loud(&piece.name))
    })
}

/// The compiler reports no name that starts with an underscore, so the probe renames those.
fn loud(name: &str) -> String {
    name.strip_prefix("__")
        .map_or(name.to_owned(), |rest| format!("zz{rest}"))
}

/// The piece that a report of something unused is about, unless it is about a part of one.
fn piece_at(assembly: &Assembly, index: &Index<'_>, at: usize) -> Option<Id> {
    let id = index
        .pieces
        .iter()
        .rposition(|piece| piece.range.contains(&at))?;
    let piece = &index.pieces[id];
    let is_whole = match piece.kind {
        Kind::Import(_) | Kind::Glob(_) => true,
        Kind::Macro => assembly.text[at..].starts_with("macro_rules"),
        _ => words(&assembly.text[at..]).next() == Some(&piece.name),
    };
    (is_whole && at >= assembly.solution_end).then_some(id)
}

/// Applies the compiler's own fixes to the libraries, as `cargo fix --edition` would.
fn fit_for_2024(text: &str, solution_end: usize, rustc: &Rustc) -> Result<String> {
    let mut edits = Edits::default();
    let messages = rustc.diagnose(text, &EDITION_2024)?;
    let warnings = messages
        .iter()
        .filter(|message| message.level == DiagnosticLevel::Warning);
    let spans = warnings
        .flat_map(|message| &message.children)
        .flat_map(|help| &help.spans);
    let mut fixed = HashSet::new();
    for span in
        spans.filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable))
    {
        let range = span.byte_start as usize..span.byte_end as usize;
        // A macro gets the same advice for each expansion.
        if range.start >= solution_end && fixed.insert(range.clone()) {
            edits.replace(
                range,
                span.suggested_replacement.clone().unwrap_or_default(),
            );
        }
    }
    Ok(edits.apply(text))
}
