//! Crates in, one text out. It prints nothing and judges nothing.
//!
//! `crates` finds what a solution is built from, `assemble` joins it into one text, `trim` cuts
//! what is not reached, and `notice` adds the licences. Each step edits the authors' own text, so
//! their layout and comments survive.
//!
//! - For `assemble`: `flatten` makes one text of a crate's files, with `cfg` and `macros`. `shadows`
//!   finds the names that may hide a crate, and `reroot` rewrites the paths.
//! - For `trim`: `index` splits the text into pieces, `mentions` and `resolve` tell what each one
//!   names, and `reach` finds those that the solution needs.
//! - For both: `parse`, `tokens`, `imports`, `global` and `edits` read and change source text.
//!   `rustc`, `linking` and `edition` work with the compiler.

mod assemble;
// Included, not linked: the bundler needs nothing else of the judge.
#[path = "../../judge/src/building/bare_rustc.rs"]
mod bare_rustc;
mod cfg;
mod crates;
mod edition;
mod edits;
mod flatten;
mod global;
mod imports;
mod index;
mod linking;
mod macros;
mod mentions;
mod notice;
mod parse;
mod reach;
mod reroot;
mod resolve;
mod rustc;
mod shadows;
mod tokens;
mod trim;

pub use crates::Crates;
pub use linking::compiler;
pub use rustc::Rustc;

use anyhow::Result;
use assemble::Assembly;
use cargo_metadata::diagnostic::Diagnostic;
use trim::Trimmed;

/// The solution as one file. It is always trimmed by Cargo's compiler, so no other changes a byte.
pub fn bundle(crates: &Crates) -> Result<String> {
    let rustc = compiler(crates, None)?;
    let assembly = assemble::assemble(crates, &rustc)?;
    match trim::trim(&assembly, &rustc)? {
        Trimmed::Compiles { text, libraries } => {
            Ok(text + &notice::terms(libraries.iter().map(|&index| &crates.list[index])))
        }
        Trimmed::Fails(errors) => match blame(crates, &assembly, &errors) {
            Some(error) => Err(error),
            // The fault is in the user's own code, where the compiler's whole message helps.
            None => Ok(assembly.text),
        },
    }
}

/// The first error that lies in a published crate.
fn blame(crates: &Crates, assembly: &Assembly, errors: &[Diagnostic]) -> Option<anyhow::Error> {
    errors.iter().find_map(|error| {
        let span = error.spans.iter().find(|span| span.is_primary)?;
        let owner = assembly.owner_at(span.byte_start as usize)?;
        let cause = format!(
            "does not compile as a module ({})",
            error.message.lines().next()?
        );
        (!crates.list[owner].is_local()).then(|| crates.refusal(owner, &cause))
    })
}
