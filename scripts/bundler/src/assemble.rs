//! Joins the crates into one text: the solution, then a module for each library.
//!
//! A path that starts with a crate's name is rewritten to lead to that module. But where some code
//! binds the same name, only the compiler knows which one a path means. Then the paths stay as they
//! are, and each module gets the crate by a glob import, which any nearer name hides, just as it
//! hides a real crate.

use crate::crates::Crates;
use crate::edition;
use crate::flatten::{flatten, Flat};
use crate::notice::heading;
use crate::reroot::Reroot;
use crate::rustc::Rustc;
use crate::shadows::Bindings;
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ops::Range;

const GLOB_START: &str = "\n#[allow(unused_imports)] use crate::outer_";

#[derive(Default)]
pub struct Assembly {
    pub text: String,
    /// The solution, the user's own libraries, and then the published ones.
    parts: Vec<Part>,
}

struct Part {
    owner: usize,
    is_local: bool,
    end: usize,
}

impl Assembly {
    pub fn solution_end(&self) -> usize {
        self.parts[0].end
    }

    /// Where the user's own libraries end.
    pub fn local_end(&self) -> usize {
        let local = self.parts.iter().filter(|part| part.is_local);
        local.map(|part| part.end).max().unwrap_or(0)
    }

    /// The crate whose text holds this byte.
    pub fn owner_at(&self, at: usize) -> Option<usize> {
        Some(self.parts.iter().find(|part| at < part.end)?.owner)
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        for part in self.parts.iter_mut().filter(|part| part.end > range.start) {
            part.end = part.end + text.len() - range.len();
        }
        self.text.replace_range(range, text);
    }

    /// A solution of edition 2024 may compile as no other, so its libraries are fixed first.
    fn fit_for_2024(&mut self, crates: &Crates, rustc: &Rustc) -> Result<()> {
        let (mut older, mut start) = (self.text.clone(), 0);
        for Part { owner, end, .. } in &self.parts {
            if crates.list[*owner].artifact.target.edition > Edition::E2021 {
                older.replace_range(start..*end, &" ".repeat(end - start));
            }
            start = *end;
        }
        for (range, fix) in edition::fixes(&(older + "fn main() {}"), 0, rustc)? {
            self.replace(range, &fix);
        }
        Ok(())
    }

    /// A glob import of the user's hides a crate, but clashes with our glob. So ours gives way.
    fn yield_to_globs(&mut self, rustc: &Rustc) -> Result<()> {
        loop {
            let errors = rustc.diagnose(&self.text, &[])?;
            let clashes = errors
                .iter()
                .filter(|error| error.code.as_ref().is_some_and(|id| id.code == "E0659"));
            let spans = clashes
                .flat_map(|error| &error.children)
                .flat_map(|note| &note.spans);
            let ours = spans.filter_map(|span| {
                let start = self.text.get(..span.byte_start as usize)?.rfind('\n')?;
                let line = &self.text[start..];
                line.starts_with(GLOB_START)
                    .then_some(start..start + line.find(';')? + 1)
            });
            let ours = ours
                .unique()
                .sorted_by_key(|range| range.start)
                .collect_vec();
            if ours.is_empty() {
                return Ok(());
            }
            ours.into_iter()
                .rev()
                .for_each(|range| self.replace(range, ""));
        }
    }
}

/// One inlined crate.
struct Source {
    flat: Flat,
    bindings: Bindings,
    /// A library's module. The solution has none.
    module: Option<String>,
}

type Sources = BTreeMap<usize, Source>;

pub fn assemble(crates: &Crates, rustc: &Rustc) -> Result<Assembly> {
    let sources = sources(crates)?;
    let (mut assembly, mut glob_modules) = (Assembly::default(), String::new());
    let is_local = |index: usize| crates.list[index].is_local();
    for (&owner, source) in sources
        .iter()
        .rev()
        .sorted_by_key(|(index, _)| !is_local(**index))
    {
        let (reroot, modules) = reroot(crates, &sources, owner);
        let body = reroot.apply(&source.flat.text);
        let body = body.map_err(|error| unreadable(crates, owner, error))?;
        glob_modules += &modules;
        assembly.text += &match &source.module {
            None if body.ends_with('\n') => body,
            None => body + "\n",
            // Cargo, too, hides the warnings of dependencies.
            Some(name) => format!(
                "\n// {}\n{}#[allow(warnings)]\nmod {name} {{\n{}\n}} // mod {name}\n",
                "-".repeat(77),
                heading(&crates.list[owner]),
                body.trim_matches('\n')
            ),
        };
        let (is_local, end) = (is_local(owner), assembly.text.len());
        assembly.parts.push(Part {
            owner,
            is_local,
            end,
        });
    }
    assembly.text += &glob_modules;
    if crates.edition() != "2021" {
        assembly.fit_for_2024(crates, rustc)?;
    }
    if !glob_modules.is_empty() {
        assembly.yield_to_globs(rustc)?;
    }
    Ok(assembly)
}

fn unreadable(crates: &Crates, index: usize, error: anyhow::Error) -> anyhow::Error {
    crates.refusal(index, &format!("cannot be made into a module ({error:#})"))
}

fn sources(crates: &Crates) -> Result<Sources> {
    let solution = crates.list.len() - 1;
    let read = |index: usize, at_root: &[String]| {
        let names = dependencies(crates, index)
            .map(|(name, _)| name.as_str())
            .collect_vec();
        let source = flatten(&crates.list[index], &names, at_root).and_then(|flat| {
            let (bindings, module) = (Bindings::of(&flat.text)?, None);
            Ok(Source {
                flat,
                bindings,
                module,
            })
        });
        source.map_err(|error| unreadable(crates, index, error))
    };
    let inlined = (0..=solution).filter(|&index| crates.list[index].inlined);
    let mut sources: Sources = inlined
        .map(|index| read(index, &[]).map(|source| (index, source)))
        .try_collect()?;
    let mut modules: Vec<String> = Vec::new();
    for index in sources.keys().copied().rev().skip(1).collect_vec() {
        let mut name = crates.list[index].artifact.target.name.replace('-', "_");
        name += if may_be_hidden(&sources, &name) {
            "_crate"
        } else {
            ""
        };
        while modules.contains(&name) || sources[&solution].bindings.binds(&name) {
            name += "_crate";
        }
        modules.push(name.clone());
        sources
            .entry(index)
            .and_modify(|source| source.module = Some(name));
    }
    // Again, now that it is known which of its imports would clash with those modules.
    sources.insert(solution, read(solution, &modules)?);
    Ok(sources)
}

fn dependencies(crates: &Crates, index: usize) -> impl Iterator<Item = &(String, usize)> {
    let all = crates.list[index].dependencies.iter();
    all.filter(|(_, other)| crates.list[*other].inlined)
}

/// Globs and macros carry names from one crate to another, so a binding anywhere counts.
fn may_be_hidden(sources: &Sources, name: &str) -> bool {
    sources
        .values()
        .any(|source| source.bindings.may_hide_crate(name))
}

/// How to rewrite one crate, and the modules that its glob imports need.
fn reroot<'a>(crates: &'a Crates, sources: &'a Sources, index: usize) -> (Reroot<'a>, String) {
    let Source {
        flat,
        bindings,
        module,
    } = &sources[&index];
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    let mut macros: BTreeMap<String, String> = BTreeMap::new();
    paths.extend(
        flat.uses_alloc
            .then(|| ("alloc".to_owned(), "std".to_owned())),
    );
    for (name, other) in dependencies(crates, index) {
        let path = format!(
            "crate::{}",
            sources[other].module.as_deref().unwrap_or_default()
        );
        if flat.macro_uses.contains(name) {
            let names = sources[other].flat.exported_macros.iter();
            macros.extend(names.map(|name| (name.clone(), path.clone())));
        }
        paths.insert(name.clone(), path);
    }
    for (alias, name) in &flat.crate_aliases {
        paths.insert(alias.clone(), paths.get(name).unwrap_or(name).clone());
    }

    let hidden = paths
        .keys()
        .filter(|name| may_be_hidden(sources, name))
        .cloned()
        .collect_vec();
    let mut imports = hidden
        .iter()
        .map(|name| format!("{} as {name}", paths[name]))
        .collect_vec();
    let (hidden_macros, macros): (BTreeMap<_, _>, BTreeMap<_, _>) = macros
        .into_iter()
        .partition(|(name, _)| bindings.may_hide_macro(name));
    imports.extend(
        hidden_macros
            .iter()
            .map(|(name, path)| format!("{path}::{name}")),
    );
    let (mut globs, mut modules) = (String::new(), String::new());
    for (number, import) in imports.iter().enumerate() {
        globs += &format!("{GLOB_START}{index}_{number}::*;");
        modules += &format!(
            "\n#[allow(warnings)]\nmod outer_{index}_{number} {{\npub(crate) use {import};\n}}\n"
        );
    }
    // A macro of the solution's is in scope for all text after it, where it must not replace std's.
    let solution = &sources[&(crates.list.len() - 1)].bindings;
    let leaking = solution.defined_macros.iter();
    let reroot = Reroot {
        module: module.as_deref(),
        features: &crates.list[index].artifact.features,
        crates: paths,
        hidden,
        globs,
        macros,
        std_macros: leaking
            .filter(|name| !bindings.may_hide_macro(name))
            .cloned()
            .collect(),
    };
    (reroot, modules)
}
