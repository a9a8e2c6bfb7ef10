//! The crates that a solution is built from, as Cargo resolved them for that solution alone.

use crate::rustc::Rustc;
use anyhow::{anyhow, Context, Result};
use cargo_metadata::{Artifact, DependencyKind, Edition, Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::path::Path;

pub struct Crates {
    /// Each after its dependencies, so the solution is last.
    pub(crate) list: Vec<Crate>,
}

pub struct Crate {
    pub package: Package,
    pub artifact: Artifact,
    /// The name that its code uses for each dependency, and where that one stands in the list.
    pub dependencies: Vec<(String, usize)>,
    pub inlined: bool,
}

impl Crate {
    /// True for the user's own code, as against a published crate.
    pub fn is_local(&self) -> bool {
        self.package.source.is_none()
    }

    /// Why the crate is more than its source text, if it is.
    pub fn obstacle(&self) -> Option<&'static str> {
        let mut targets = self.package.targets.iter();
        let has_script = targets.any(|target| target.is_custom_build());
        match (self.artifact.target.is_proc_macro(), has_script) {
            (true, _) => Some("is a proc macro"),
            (_, true) => Some("has a build script"),
            _ => None,
        }
    }
}

impl Crates {
    /// The crates behind `executable`, given the artifacts of its build. With `keep_crates`, only
    /// the user's own are inlined.
    pub fn of(
        package: &Package,
        executable: &Path,
        artifacts: &[Artifact],
        keep_crates: bool,
    ) -> Result<Self> {
        let metadata = MetadataCommand::new()
            .manifest_path(&package.manifest_path)
            .other_options(["--filter-platform".to_owned(), Rustc::new(None)?.host()?])
            .exec()?;
        let is_solution = |built: &&Artifact| {
            built
                .executable
                .as_ref()
                .is_some_and(|path| path == executable)
        };
        let solution = artifacts.iter().find(is_solution);
        let mut walk = Walk {
            metadata,
            artifacts,
            keep_crates,
            crates: Vec::new(),
        };
        walk.add(solution.context("no binary was built")?)?;
        let crates = Self { list: walk.crates };
        // From the solution downwards, so that the blame goes to a crate that the user knows.
        for (index, this) in crates.list.iter().enumerate().rev() {
            if let Some(obstacle) = this.obstacle().filter(|_| this.inlined) {
                return Err(crates.refusal(index, obstacle));
            }
        }
        Ok(crates)
    }

    /// The edition that the bundle must compile as. No older one than 2021 can hold its libraries.
    pub fn edition(&self) -> &'static str {
        let own = self
            .list
            .last()
            .map(|solution| solution.artifact.target.edition);
        own.unwrap_or(Edition::E2021).max(Edition::E2021).as_str()
    }

    /// The name and the edition of each crate of the user's that is older than any bundle can be.
    pub fn older_than_2021(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let own = self.list.iter().filter(|this| this.is_local());
        own.map(|this| (this.package.name.as_str(), this.artifact.target.edition))
            .filter(|(_, edition)| *edition < Edition::E2021)
            .map(|(name, edition)| (name, edition.as_str()))
            .unique()
    }

    /// Says that a crate cannot be inlined. `cause` continues a sentence that starts with its name.
    pub(crate) fn refusal(&self, index: usize, cause: &str) -> anyhow::Error {
        let name = &self.list[index].package.name;
        let mut message = format!("{name} {cause}, so it cannot be inlined");
        if self.list[index].is_local() {
            return anyhow!(message);
        }
        let user_of = |&used: &usize| {
            let uses = |user: &Crate| user.dependencies.iter().any(|(_, other)| *other == used);
            self.list
                .iter()
                .rposition(uses)
                .filter(|&user| !self.list[user].is_local())
        };
        if let Some(top) = std::iter::successors(user_of(&index), user_of).last() {
            message += &format!("\n{} needs it.", self.list[top].package.name);
        }
        anyhow!("{message}\nFor a judge that has the crate, such as AtCoder, use --keep-crates.")
    }
}

struct Walk<'a> {
    metadata: Metadata,
    artifacts: &'a [Artifact],
    keep_crates: bool,
    crates: Vec<Crate>,
}

impl Walk<'_> {
    fn add(&mut self, artifact: &Artifact) -> Result<usize> {
        if let Some(known) = self
            .crates
            .iter()
            .position(|known| known.artifact == *artifact)
        {
            return Ok(known);
        }
        let id = &artifact.package_id;
        let package = self.metadata[id].clone();
        let inlined = package.source.is_none() || !self.keep_crates;
        let mut this = Crate {
            package,
            artifact: artifact.clone(),
            dependencies: Vec::new(),
            inlined,
        };
        let resolved = self
            .metadata
            .resolve
            .as_ref()
            .context("Cargo resolved nothing")?;
        let edges = resolved[id].deps.iter().filter(|edge| {
            edge.dep_kinds
                .iter()
                .any(|info| info.kind == DependencyKind::Normal)
        });
        let mut edges: Vec<_> = edges
            .map(|edge| (Some(edge.name.clone()), edge.pkg.clone()))
            .collect();
        // A binary may also use the library of its own package.
        edges.extend(artifact.target.is_bin().then(|| (None, id.clone())));
        for (name, id) in edges {
            // The graph covers the whole workspace; what this build left out has no artifact.
            let library = self.artifacts.iter().find(|built| {
                built.package_id == id && !built.target.is_bin() && !built.target.is_custom_build()
            });
            if let Some(library) = library {
                let name = name.unwrap_or(library.target.name.clone());
                this.dependencies.push((name, self.add(library)?));
            }
        }
        self.crates.push(this);
        Ok(self.crates.len() - 1)
    }
}
