//! Finds the problems: every crate with `[package.metadata.problem]` is one.

use crate::exit::WrongCall;
use crate::run::Limits;
use crate::terminal::note;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use itertools::Itertools;
use serde::de::IgnoredAny;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub problems: Vec<Problem>,
    /// All crates, problems or not.
    pub members: Vec<Package>,
}

pub struct Problem {
    pub name: String,
    pub package: Package,
    pub cases: PathBuf,
    pub title: String,
    /// Where it comes from, such as "Baekjoon 12851". It may be empty.
    pub(crate) source: String,
    /// How the numbers of a trace relate to the answer.
    pub trace_note: String,
    pub one_search_per_case: bool,
    pub limits: Limits,
    pub(crate) checker: Option<String>,
    unknown_settings: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    #[serde(default)]
    title: String,
    /// Of any type, such as a bare number.
    source: Option<Value>,
    #[serde(default)]
    trace_note: String,
    #[serde(default)]
    one_search_per_case: bool,
    checker: Option<String>,
    time_limit_seconds: f64,
    memory_limit_mb: u32,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

impl Workspace {
    pub fn load() -> Result<Self> {
        // `cargo run` sets this afresh, which stays right when a checkout is moved or copied.
        let here = std::env::var_os("CARGO_MANIFEST_DIR");
        let here = PathBuf::from(here.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        let mut command = MetadataCommand::new();
        let metadata = command
            .manifest_path(here.join("Cargo.toml"))
            .no_deps()
            .exec()?;
        let root = PathBuf::from(metadata.workspace_root);
        let packages = metadata.packages.iter().cloned();
        let problems = packages
            .filter(|package| package.metadata.get("problem").is_some())
            .sorted_by_key(|package| package.name.clone())
            .map(|package| {
                let place = format!("[package.metadata.problem] in {}", package.manifest_path);
                Problem::new(package, &root).context(place)
            })
            .try_collect()?;
        let target = metadata.target_directory.into();
        Ok(Self {
            root,
            target,
            problems,
            members: metadata.packages,
        })
    }

    /// The one problem that a command is to work on.
    pub fn find(&self, name: &str) -> Result<&Problem> {
        self.named(name)
            .inspect(|problem| problem.warn_of_unknown_settings())
    }

    /// The problem with this name, or else the only one that has it as a part.
    pub(crate) fn named(&self, name: &str) -> Result<&Problem> {
        // A shell adds the slash when it completes the name of the crate's folder.
        let bare = name.strip_suffix('/').filter(|bare| !bare.is_empty());
        let name = bare.unwrap_or(name);
        let all = || self.problems.iter();
        let matches = all()
            .filter(|problem| problem.name.contains(name))
            .collect_vec();
        if let Some(problem) = all().find(|problem| problem.name == name) {
            return Ok(problem);
        }
        bail!(WrongCall(match matches[..] {
            [problem] => return Ok(problem),
            [] => format!(
                "unknown problem \"{name}\"; the problems are\n  {}",
                all().map(Problem::name_and_source).join("\n  ")
            ),
            _ => format!(
                "\"{name}\" could be any of {}",
                matches.iter().map(|one| &one.name).join(", ")
            ),
        }))
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        let mut found: Vec<&Problem> = names.iter().map(|name| self.named(name)).try_collect()?;
        if names.is_empty() {
            found.extend(&self.problems);
        }
        ensure!(!found.is_empty(), "no crate has [package.metadata.problem]");
        Ok(found
            .into_iter()
            .unique_by(|problem| &problem.name)
            .inspect(|problem| problem.warn_of_unknown_settings())
            .collect())
    }

    pub fn case_folders_without_a_crate(&self) -> Result<Vec<String>> {
        let folder = self.root.join("testcases");
        if !folder.exists() {
            return Ok(Vec::new());
        }
        let paths: Vec<PathBuf> = folder
            .read_dir()
            .and_then(|list| list.map_ok(|entry| entry.path()).collect())
            .with_context(|| format!("cannot read {}", folder.display()))?;
        let is_used = |path: &PathBuf| self.problems.iter().any(|problem| problem.cases == *path);
        let strays = paths.iter().filter(|path| path.is_dir() && !is_used(path));
        let names =
            strays.filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        Ok(names.sorted().collect())
    }
}

impl Problem {
    fn new(package: Package, root: &Path) -> Result<Self> {
        let settings = Settings::deserialize(&package.metadata["problem"])?;
        let checker = settings.checker.map(|command| command.trim().to_owned());
        ensure!(
            checker.as_deref() != Some(""),
            "`checker` is empty: give a command, or leave it out"
        );
        Ok(Self {
            checker,
            name: package.name.clone(),
            cases: root.join("testcases").join(&package.name),
            title: settings.title,
            source: match settings.source {
                Some(Value::String(text)) => text,
                other => other.iter().join(""),
            },
            trace_note: settings.trace_note,
            one_search_per_case: settings.one_search_per_case,
            limits: Limits {
                time: time_limit(settings.time_limit_seconds)?,
                memory_bytes: u64::from(settings.memory_limit_mb) << 20,
            },
            unknown_settings: settings.unknown.into_keys().collect(),
            package,
        })
    }

    fn name_and_source(&self) -> String {
        match self.source.as_str() {
            "" => self.name.clone(),
            source => format!("{} ({source})", self.name),
        }
    }

    /// No error, since a user may keep keys of their own in the table.
    fn warn_of_unknown_settings(&self) {
        for key in &self.unknown_settings {
            note(format!(
                "warning: {key:?} is no setting, and is ignored, in [package.metadata.problem] of {}",
                self.package.manifest_path
            ));
        }
    }
}

pub fn time_limit(seconds: f64) -> Result<Duration> {
    let limit = Duration::try_from_secs_f64(seconds)
        .ok()
        .filter(|limit| !limit.is_zero());
    limit.context("a time limit must be a positive number of seconds")
}
