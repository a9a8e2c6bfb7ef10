//! `cargo xtask bench`: each bundle against tuned C++ and the plain version, in alternating runs.

mod inputs;
mod report;

use crate::built;
use anyhow::{bail, ensure, Context, Result};
use bundler::Rustc;
use inputs::Input::{self, Graphs, GraphsCrlf, Maze, Nothing, Numbers, Positions};
use itertools::Itertools;
use judge::run::{Job, Limits, Program};
use judge::terminal::{note, say};
use judge::workspace::Workspace;
use report::{Measure, Row};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// Each program and input, and whether it counts in the mean. The judges' own sizes do not: like
/// the empty program, they measure start-up.
const WORKLOADS: [(&str, Input, bool); 12] = [
    ("node-distance", Graphs(1, 200_000, 1_000_000), true),
    ("node-distance", GraphsCrlf(1, 200_000, 1_000_000), true),
    ("node-distance", Graphs(1, 1_000_000, 5_000_000), true),
    ("monster-maze", Maze(1000, 25), true),
    ("monster-maze", Maze(4000, 25), true),
    ("monster-maze", Maze(4000, 0), true),
    ("boj-12851", Positions(12_000_000, 19_999_997), true),
    ("sum", Numbers(2_000_000), true),
    ("node-distance", Graphs(50, 50, 1000), false),
    ("monster-maze", Maze(200, 25), false),
    ("boj-12851", Positions(60_000, 99_997), false),
    ("empty", Nothing, false),
];
/// A program gets the fewest rounds, and then more while the workload's time lasts.
const FEWEST_ROUNDS: usize = 9;
const FEWEST_PLAIN_ROUNDS: usize = 3;
const TIME_FOR_EACH: Duration = Duration::from_millis(1500);

pub fn command(workspace: &Workspace) -> Result<()> {
    // `cargo run` adds folders to this, and searching them costs most for whoever loads most
    // libraries. No other thread is running yet.
    std::env::remove_var("LD_LIBRARY_PATH");
    let scratch = tempfile::tempdir()?;
    let binary = |name: &str| {
        scratch
            .path()
            .join(name)
            .with_extension(std::env::consts::EXE_EXTENSION)
    };
    let rustc = Rustc::new(None)?;

    let (mut rust, mut cpp, mut plain) = (HashMap::new(), HashMap::new(), HashMap::new());
    let mut has_compiler = true;
    for name in WORKLOADS.iter().map(|(name, ..)| *name).unique() {
        note(format!("building {name}"));
        let source = rust_source(workspace, name)?;
        fs::copy(rustc.build(&source, "2021")?.0, binary(name))?;
        rust.insert(name, binary(name));
        if let Some(source) = plain_source(workspace, name)? {
            let output = binary(&format!("{name}-plain"));
            fs::copy(rustc.build(&source, "2021")?.0, &output)?;
            plain.insert(name, output);
        }
        if has_compiler {
            let source = workspace.root.join(format!("scripts/baselines/{name}.cpp"));
            let output = binary(&format!("{name}-cpp"));
            has_compiler = build_cpp(&source, &output)?;
            cpp.extend(has_compiler.then_some((name, output)));
        }
    }
    if !has_compiler {
        note("g++ was not found, so only the Rust side is timed");
    }

    let path = scratch.path().join("input");
    let mut rows = Vec::new();
    for (number, (problem, input, counts)) in (1..).zip(WORKLOADS) {
        note(format!(
            "timing {number}/{}: {problem}, {}",
            WORKLOADS.len(),
            input.describe()
        ));
        input.write(&mut BufWriter::new(File::create(&path)?))?;
        let entrants = [
            (rust.get(problem), FEWEST_ROUNDS),
            (cpp.get(problem), FEWEST_ROUNDS),
            (plain.get(problem), FEWEST_PLAIN_ROUNDS),
        ];
        let [rust, cpp, plain] = race(entrants, &path).context(problem)?;
        rows.push(Row {
            problem,
            counts,
            input: input.describe(),
            rust: rust.context("nothing was timed")?,
            cpp,
            plain: plain.map(|plain| plain.time),
        });
    }
    report::lines(&rows).into_iter().for_each(say);
    Ok(())
}

/// The file that would be submitted.
fn rust_source(workspace: &Workspace, name: &str) -> Result<String> {
    let package_name = match name {
        "empty" => return Ok("fn main() {}".to_owned()),
        "sum" => "bfs-bench-sum",
        problem => problem,
    };
    let mut members = workspace.members.iter();
    let package = members.find(|member| member.name == package_name);
    let package = package.with_context(|| format!("the workspace has no {package_name}"))?;
    bundler::bundle(&built::crates(workspace, package, false)?)
}

/// The problem's version on `std` alone. `sum` and `empty` are no problems, and have none.
fn plain_source(workspace: &Workspace, name: &str) -> Result<Option<String>> {
    let mut targets = workspace.members.iter().flat_map(|member| &member.targets);
    let plain = targets.find(|target| target.name == format!("{name}-plain"));
    Ok(plain
        .map(|target| fs::read_to_string(&target.src_path))
        .transpose()?)
}

/// False if there is no compiler.
fn build_cpp(source: &Path, binary: &Path) -> Result<bool> {
    match Command::new("g++")
        .arg("-O2")
        // As Baekjoon links. macOS has no static C library.
        .args((!cfg!(target_os = "macos")).then_some("-static"))
        .arg(source)
        .arg("-o")
        .arg(binary)
        .status()
    {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Ok(status) if status.success() => Ok(true),
        _ => bail!("g++ cannot build {}", source.display()),
    }
}

/// Runs the programs that there are in turn, each for at least its number of rounds. They must all
/// print the same, every time.
fn race(entrants: [(Option<&PathBuf>, usize); 3], input: &Path) -> Result<[Option<Measure>; 3]> {
    let mut samples: [Vec<Measure>; 3] = Default::default();
    let mut answer: Option<Vec<u8>> = None;
    let started = Instant::now();
    while samples[0].len() < FEWEST_ROUNDS || started.elapsed() < TIME_FOR_EACH {
        let has_time = started.elapsed() < TIME_FOR_EACH;
        for ((path, rounds), samples) in entrants.into_iter().zip(&mut samples) {
            let Some(path) = path.filter(|_| has_time || samples.len() < rounds) else {
                continue;
            };
            let job = Job::new(Program::Binary(path.into()), Limits::GENEROUS);
            let run = job.run_on(File::open(input)?)?;
            if let Some(fault) = run.fault() {
                bail!("{} {fault}\n{}", path.display(), run.stderr.plain());
            }
            let printed = run
                .stdout
                .into_iter()
                .filter(|&byte| byte != b'\r')
                .collect_vec();
            ensure!(
                *answer.get_or_insert_with(|| printed.clone()) == printed,
                "the answers differ"
            );
            samples.push(Measure {
                time: run.wall_time,
                peak_bytes: run.peak_bytes,
            });
        }
    }
    Ok(samples.map(|runs| {
        Some(Measure {
            time: median(runs.iter().map(|run| run.time))?,
            peak_bytes: median(runs.iter().map(|run| run.peak_bytes))?,
        })
    }))
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let sorted = values.sorted().collect_vec();
    sorted.get(sorted.len() / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_are_seeded_and_leave_the_goal_alone() {
        let make = || {
            let mut bytes = Vec::new();
            Graphs(1, 9, 500).write(&mut bytes).unwrap();
            String::from_utf8(bytes).unwrap()
        };
        assert_eq!(make(), make());
        assert_eq!(
            make()
                .lines()
                .filter(|line| line.contains('9'))
                .collect_vec(),
            ["9 500", "1 9"]
        );
    }
}
