//! Cuts the libraries down to what the solution reaches.
//!
//! Names alone keep too much: `vec.get(0)` looks like a call of `Itertools::get`. So the compiler
//! reports what is unused, that is cut, and whatever an error then asks for is put back for good.

use crate::assemble::Assembly;
use crate::edition;
use crate::edits::Edits;
use crate::index::{Id, Index, Kind, Piece};
use crate::reach::{live_pieces, Roots};
use crate::rustc::Rustc;
use crate::tokens::words;
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use std::collections::HashSet;

const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

pub enum Trimmed {
    /// With the crates of which something is left.
    Compiles { text: String, libraries: Vec<usize> },
    /// Not even the whole text compiles.
    Fails(Vec<Diagnostic>),
}

/// A larger file that works is better than none. If the cut text does not compile, the next try
/// starts from whole libraries, and the last one cuts nothing.
pub fn trim(assembly: &Assembly, rustc: &Rustc) -> Result<Trimmed> {
    let index = Index::new(&assembly.text)?;
    let solution_end = assembly.solution_end();
    let attempt = |whole_end| {
        smallest(
            assembly,
            &index,
            Roots {
                solution_end,
                whole_end,
            },
            rustc,
        )
    };
    let mut live = attempt(assembly.local_end())?;
    if live.is_none() {
        live = attempt(assembly.text.len())?;
    }
    if live.is_none() {
        let mut errors = rustc.diagnose(&assembly.text, &[])?;
        errors.retain(|message| message.level == DiagnosticLevel::Error);
        if !errors.is_empty() {
            return Ok(Trimmed::Fails(errors));
        }
    }
    let (mut edits, mut libraries) = (Edits::default(), Vec::new());
    for (id, piece) in index.pieces.iter().enumerate() {
        if live.as_ref().is_some_and(|live| !live[id]) {
            edits.replace(piece.range.clone(), "");
        } else if piece.parent == 0 && piece.range.end > solution_end {
            libraries.extend(assembly.owner_at(piece.range.end - 1));
        }
    }
    let mut text = edits.apply(&assembly.text);
    // For a later edition, `assemble` has fixed the libraries already.
    if rustc.edition == "2021" {
        for (range, fix) in edition::fixes(&text, solution_end, rustc)? {
            text.replace_range(range, &fix);
        }
    }
    Ok(Trimmed::Compiles { text, libraries })
}

/// The live pieces of the last text that compiled, if any did.
fn smallest(
    assembly: &Assembly,
    index: &Index<'_>,
    roots: Roots,
    rustc: &Rustc,
) -> Result<Option<Vec<bool>>> {
    let mut needed: HashSet<Id> = HashSet::new();
    let mut cut: HashSet<Id> = HashSet::new();
    let mut best: Option<Vec<bool>> = None;
    loop {
        let live = live_pieces(roots, index, &cut);
        let messages = rustc.diagnose(&probe(assembly, index, &live), &UNUSED)?;
        let before = cut.clone();
        let is_error = |message: &&Diagnostic| message.level == DiagnosticLevel::Error;
        if messages.iter().any(|message| is_error(&message)) {
            for error in messages.iter().filter(is_error) {
                needed.extend(asked_for(index, error));
            }
        } else {
            let spans = messages.iter().flat_map(|message| &message.spans);
            let starts = spans.filter(|span| span.is_primary && span.expansion.is_none());
            let unused =
                starts.filter_map(|span| piece_at(assembly, index, span.byte_start as usize));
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
        let guarded = names_under_conditions(assembly, index, &live);
        cut.retain(|&id| {
            let name = &index.pieces[id].name;
            !needed.contains(&id) && !guarded.contains(name.as_str())
        });
        if cut == before {
            return Ok(best);
        }
    }
}

/// The pieces that an error quotes by name. Of several methods, those of the type that it quotes.
fn asked_for(index: &Index<'_>, error: &Diagnostic) -> Vec<Id> {
    let notes = error.children.iter().chain([error]);
    let quoted = notes.flat_map(|note| note.message.split('`').skip(1).step_by(2));
    let quoted: HashSet<&str> = quoted.flat_map(words).collect();
    let is_quoted = |name: &String| quoted.contains(reportable_name(name).as_str());
    let named = (0..index.pieces.len()).filter(|&id| is_quoted(&index.pieces[id].name));
    let is_of_quoted_type = |id: &Id| {
        let headers = index.pieces[index.pieces[*id].parent].headers.iter();
        let mut paths = headers.flat_map(|header| &header.paths);
        paths.any(|(path, _)| path.last().is_some_and(is_quoted))
    };
    let namesakes = named.into_group_map_by(|&id| &index.pieces[id].name);
    let meant = namesakes.into_values().flat_map(|mut ids| {
        if ids.iter().any(is_of_quoted_type) {
            let is_method = |id: Id| {
                matches!(
                    index.pieces[index.pieces[id].parent].kind,
                    Kind::ImplOfMembers
                )
            };
            ids.retain(|id| !is_method(*id) || is_of_quoted_type(id));
        }
        ids
    });
    meant.collect()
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
    (!matches!(piece.kind, Kind::Module | Kind::ImplOfMembers)).then_some(rest)
}

/// The text with the dead pieces blanked, which keeps every offset as it is in the index.
fn probe(assembly: &Assembly, index: &Index<'_>, live: &[bool]) -> String {
    let mut edits = Edits::default();
    for (piece, _) in index.pieces.iter().zip(live).filter(|(_, live)| !**live) {
        edits.replace(piece.range.clone(), " ".repeat(piece.range.len()));
    }
    let never_reported = index
        .pieces
        .iter()
        .filter(|piece| piece.name.starts_with("__"));
    never_reported.fold(edits.apply(&assembly.text), |text, piece| {
        text.replace(&piece.name, &reportable_name(&piece.name))
    })
}

/// The compiler reports no name that starts with an underscore, so the probe renames those.
fn reportable_name(name: &str) -> String {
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
    (is_whole && at >= assembly.solution_end()).then_some(id)
}
