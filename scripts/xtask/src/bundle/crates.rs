//! The crates that a solution is built from, as Cargo resolved them for that solution alone.

use super::Rustc;
use crate::cargo::{self, Build};
use crate::workspace::Problem;
use anyhow::{bail, Context, Result};
use cargo_metadata::{Artifact, DependencyKind, Metadata, MetadataCommand, Package};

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
    pub fn obstacle(&self) -> Option<String> {
        let has_script = self
            .package
            .targets
            .iter()
            .any(|target| target.is_custom_build());
        let reason = match (self.artifact.target.is_proc_macro(), has_script) {
            (true, _) => "is a proc macro",
            (_, true) => "has a build script",
            _ => return None,
        };
        Some(format!("{} {reason}", self.package.name))
    }
}

/// Builds the solution, and lists each crate after its dependencies, so the solution is last.
pub fn of(problem: &Problem, keep_crates: bool) -> Result<Vec<Crate>> {
    let build = &cargo::build(problem, &[])?;
    let metadata = MetadataCommand::new()
        .manifest_path(&problem.package.manifest_path)
        .other_options(["--filter-platform".to_owned(), Rustc::new(None)?.host()?])
        .exec()?;
    let is_solution = |artifact: &&Artifact| {
        artifact
            .executable
            .as_ref()
            .is_some_and(|path| *path == build.executable)
    };
    let solution = build
        .artifacts
        .iter()
        .find(is_solution)
        .context("no binary was built")?;
    let mut walk = Walk {
        metadata,
        build,
        keep_crates,
        crates: Vec::new(),
    };
    walk.add(solution)?;
    Ok(walk.crates)
}

struct Walk<'a> {
    metadata: Metadata,
    build: &'a Build,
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
        if let Some(obstacle) = this.obstacle().filter(|_| inlined) {
            bail!("{obstacle}, so it cannot be inlined");
        }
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
            let library = self.build.artifacts.iter().find(|built| {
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
