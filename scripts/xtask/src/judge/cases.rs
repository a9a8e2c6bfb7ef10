//! Finds the stored cases.

use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A pair of files, of which one may be missing.
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: PathBuf,
}

/// The sample first, then the others by name. Having none is an error.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let cases = entries(folder)?
        .into_iter()
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "in" || end == "out")
        })
        .map(|path| Case {
            name: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            input: path.with_extension("in"),
            expected: path.with_extension("out"),
        })
        .unique_by(|case| case.input.clone())
        .sorted_by_key(|case| (case.name != "sample", case.name.clone()))
        .collect_vec();
    ensure!(!cases.is_empty(), "no cases in {}", folder.display());
    Ok(cases)
}

pub fn folders_without_a_crate(workspace: &Workspace) -> Result<Vec<String>> {
    let is_used = |path: &PathBuf| {
        workspace
            .problems
            .iter()
            .any(|problem| problem.cases == *path)
    };
    let folders = entries(&workspace.root.join("testcases"))?.into_iter();
    Ok(folders
        .filter(|path| path.is_dir() && !is_used(path))
        .filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()))
        .sorted()
        .collect())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths = folder
        .read_dir()
        .and_then(|list| list.map_ok(|entry| entry.path()).collect());
    paths.with_context(|| format!("cannot read {}", folder.display()))
}
