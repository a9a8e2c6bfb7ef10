//! A problem's generator and brute force: finds them, builds them and runs them.

use super::sizes::LARGEST_SIZE;
use crate::building::cargo;
use crate::building::place::Place;
use crate::run::{Job, Limits};
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, bail, Result};

const FASTRAND_HINT: &str = "For random numbers, put `fastrand.workspace = true` under [dev-dependencies] in the crate's Cargo.toml.";

pub struct Helpers {
    generator: Place,
    brute_force: Place,
}

impl Helpers {
    pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let mut dependencies = problem.package.dependencies.iter();
        let has_fastrand = dependencies.any(|dependency| dependency.name == "fastrand");
        let with_hint = |error| match has_fastrand {
            true => error,
            false => anyhow!("{error:#}\n{FASTRAND_HINT}"),
        };
        Ok(Self {
            generator: example(workspace, problem, "generator").map_err(with_hint)?,
            brute_force: example(workspace, problem, "brute-force")?,
        })
    }

    pub fn input(&self, seed: u32, size: u32) -> Result<Vec<u8>> {
        let error = match output_of("generator", &self.generator, &[seed, size], b"") {
            Ok(input) if !input.trim_ascii().is_empty() => return Ok(input),
            Ok(_) => "the generator printed nothing".to_owned(),
            Err(error) => format!("{error:#}"),
        };
        bail!("{}\nits arguments were {seed} {size}", error.trim_end())
    }

    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        output_of("brute force", &self.brute_force, &[], input)
    }
}

/// Builds the crate's example `NAME-ROLE`, or else one whose name ends in `role`.
fn example(workspace: &Workspace, problem: &Problem, role: &str) -> Result<Place> {
    let name = &problem.name;
    let targets = problem.package.targets.iter();
    let fitting = targets.filter(|target| target.is_example() && target.name.ends_with(role));
    let Some(target) = fitting.min_by_key(|target| target.name != format!("{name}-{role}")) else {
        bail!(
            "it has no {role}. For --random, add two programs to its crate:
examples/{name}-generator.rs takes the arguments SEED and SIZE (1 to {LARGEST_SIZE}), and prints a legal input.
examples/{name}-brute-force.rs reads an input, and prints its answer.
scripts/README.md says more, under \"Random inputs\"."
        );
    };
    let arguments = ["--example", &target.name];
    Ok(cargo::build(workspace, &problem.package, &arguments)?.copy)
}

fn output_of(role: &str, helper: &Place, arguments: &[u32], input: &[u8]) -> Result<Vec<u8>> {
    let mut job = Job::new(helper.program(), Limits::GENEROUS);
    job.arguments
        .extend(arguments.iter().map(|number| number.to_string().into()));
    let run = job.run(input)?;
    match run.fault() {
        Some(fault) => bail!("the {role} {fault}\n{}", run.stderr.quoted().join("\n")),
        None => Ok(run.stdout),
    }
}
