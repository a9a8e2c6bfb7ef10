//! Finds the problems: every crate with `[package.metadata.problem]` is one.

use crate::WrongCall;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub problems: Vec<Problem>,
    /// The members, and the crates that they depend on.
    pub crate_names: Vec<String>,
}

pub struct Problem {
    pub name: String,
    pub package: Package,
    pub cases: PathBuf,
    pub title: String,
    /// How the numbers of a trace relate to the answer.
    pub trace_note: String,
    pub one_search_per_case: bool,
    pub limits: Limits,
}

#[derive(Clone, Copy, Deserialize, serde::Serialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// Far above any judge's: for runs that are not judged, on inputs of any size.
    pub const GENEROUS: Self = Self {
        time: Duration::from_secs(60),
        memory_bytes: 4 << 30,
    };
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    #[serde(default)]
    title: String,
    #[serde(default)]
    trace_note: String,
    #[serde(default)]
    one_search_per_case: bool,
    time_limit_seconds: f64,
    memory_limit_mb: u32,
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
        let members = metadata.packages.iter();
        let used = members.clone().flat_map(|member| &member.dependencies);
        let crate_names = members
            .map(|member| member.name.clone())
            .chain(used.map(|other| other.name.clone()))
            .collect();
        let packages = metadata.packages.into_iter();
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
            crate_names,
        })
    }

    /// The problem with this name, or else the only one that has it as a part.
    pub fn find(&self, name: &str) -> Result<&Problem> {
        let all = || self.problems.iter();
        let matches = all()
            .filter(|problem| problem.name.contains(name))
            .collect_vec();
        if let Some(problem) = all().find(|problem| problem.name == name) {
            return Ok(problem);
        }
        let names = |problems: Vec<&Problem>| problems.iter().map(|one| &one.name).join(", ");
        bail!(WrongCall(match matches[..] {
            [problem] => return Ok(problem),
            [] => format!(
                "unknown problem {name:?}; the problems are {}",
                names(all().collect())
            ),
            _ => format!("{name:?} could be any of {}", names(matches)),
        }))
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        if names.is_empty() {
            ensure!(
                !self.problems.is_empty(),
                "no crate has [package.metadata.problem]"
            );
            return Ok(self.problems.iter().collect());
        }
        let found: Vec<&Problem> = names.iter().map(|name| self.find(name)).try_collect()?;
        Ok(found
            .into_iter()
            .unique_by(|problem| &problem.name)
            .collect())
    }
}

impl Problem {
    fn new(package: Package, root: &Path) -> Result<Self> {
        let settings = Settings::deserialize(&package.metadata["problem"])?;
        Ok(Self {
            name: package.name.clone(),
            cases: root.join("testcases").join(&package.name),
            title: settings.title,
            trace_note: settings.trace_note,
            one_search_per_case: settings.one_search_per_case,
            limits: Limits {
                time: time_limit(settings.time_limit_seconds)?,
                memory_bytes: u64::from(settings.memory_limit_mb) << 20,
            },
            package,
        })
    }
}

pub fn time_limit(seconds: f64) -> Result<Duration> {
    let limit = Duration::try_from_secs_f64(seconds)
        .ok()
        .filter(|limit| !limit.is_zero());
    limit.context("a time limit must be a positive number of seconds")
}
