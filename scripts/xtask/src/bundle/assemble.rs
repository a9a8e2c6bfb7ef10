//! Joins the crates into one text: the solution, then a module for each library.

use super::crates::Crate;
use super::flatten::{flatten, Flat};
use super::notice::notice;
use super::reroot::Reroot;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::HashMap;

pub struct Assembly {
    pub text: String,
    /// Where the solution ends, and where the user's own libraries do.
    pub solution_end: usize,
    pub local_end: usize,
}

pub fn assemble(crates: &[Crate]) -> Result<Assembly> {
    let inlined = || (0..crates.len()).filter(|&index| crates[index].inlined);
    let dependencies = |index: usize| {
        crates[index]
            .dependencies
            .iter()
            .filter(|(_, other)| crates[*other].inlined)
    };
    let mut flats: HashMap<usize, Flat> = HashMap::new();
    for index in inlined() {
        let names = dependencies(index)
            .map(|(name, _)| name.as_str())
            .collect_vec();
        flats.insert(index, flatten(&crates[index], &names)?);
    }

    let solution = crates.len() - 1;
    let own_modules = module_names(&flats[&solution].text)?;
    let libraries = inlined()
        .rev()
        .skip(1)
        .sorted_by_key(|&index| !crates[index].is_local())
        .collect_vec();
    let mut modules: HashMap<usize, String> = HashMap::new();
    for &index in &libraries {
        let mut name = crates[index].artifact.target.name.replace('-', "_");
        while own_modules.contains(&name) || modules.values().contains(&name) {
            name += "_crate";
        }
        modules.insert(index, name);
    }

    let rerooted = |index: usize| -> Result<String> {
        let flat = &flats[&index];
        let mut reroot = Reroot {
            module: modules.get(&index).map(String::as_str),
            features: &crates[index].artifact.features,
            crates: flat
                .uses_alloc
                .then(|| ("alloc".to_owned(), "std".to_owned()))
                .into_iter()
                .collect(),
            macros: HashMap::new(),
            at_root: own_modules
                .iter()
                .chain(modules.values())
                .cloned()
                .collect(),
        };
        for (name, other) in dependencies(index) {
            let path = format!("crate::{}", modules[other]);
            if flat.macro_uses.contains(name) {
                let names = flats[other].exported_macros.iter();
                reroot
                    .macros
                    .extend(names.map(|name| (name.clone(), path.clone())));
            }
            reroot.crates.insert(name.clone(), path);
        }
        reroot
            .apply(&flat.text)
            .context(crates[index].package.name.clone())
    };

    let mut text = rerooted(solution)?;
    text.extend((!text.ends_with('\n')).then_some('\n'));
    let solution_end = text.len();
    let mut local_end = solution_end;
    for index in libraries {
        let (name, body) = (&modules[&index], rerooted(index)?);
        text += &format!("\n// {}\n{}", "-".repeat(77), notice(&crates[index]));
        // Cargo, too, hides the warnings of dependencies.
        text += &format!(
            "#[allow(warnings)]\nmod {name} {{\n{}\n}} // mod {name}\n",
            body.trim_matches('\n')
        );
        if crates[index].is_local() {
            local_end = text.len();
        }
    }
    Ok(Assembly {
        text,
        solution_end,
        local_end,
    })
}

fn module_names(text: &str) -> Result<Vec<String>> {
    let items = syn::parse_str::<syn::File>(text)?.items.into_iter();
    let names = items.filter_map(|item| match item {
        syn::Item::Mod(module) => Some(module.ident.to_string()),
        _ => None,
    });
    Ok(names.collect())
}
