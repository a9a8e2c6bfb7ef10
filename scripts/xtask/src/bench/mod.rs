//! `cargo xtask bench`: each bundle against a tuned C++ program, in alternating runs.

mod inputs;
mod report;

use crate::bundle::{self, Rustc};
use crate::run::{Job, Program};
use crate::terminal::{note, say};
use crate::workspace::{Limits, Workspace};
use anyhow::{bail, ensure, Context, Result};
use inputs::Input::{self, Graphs, Maze, Nothing, Positions, Tree};
use itertools::Itertools;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// Each problem and input, and whether C++ runs too. The others show how the cost grows.
const WORKLOADS: [(&str, Input, bool); 12] = [
    ("node-distance", Graphs(50, 50, 1000), true),
    ("node-distance", Graphs(1, 100_000, 500_000), false),
    ("node-distance", Graphs(1, 1_000_000, 5_000_000), true),
    ("monster-maze", Maze(200, 25), true),
    ("monster-maze", Maze(1265, 25), false),
    ("monster-maze", Maze(4000, 25), true),
    ("monster-maze", Maze(4000, 0), true),
    ("boj-12851", Positions(0, 99_997), true),
    ("boj-12851", Positions(60_000, 99_997), true),
    ("bfs-order", Tree(100_000), false),
    ("bfs-order", Tree(1_000_000), false),
    (FLOOR, Nothing, true),
];
/// Not a problem, but a program that does nothing.
const FLOOR: &str = "empty";
/// A workload gets the fewest rounds, and then more while its time lasts.
const FEWEST_ROUNDS: usize = 9;
const TIME_FOR_EACH: Duration = Duration::from_millis(1500);

/// Medians over the rounds.
#[derive(Clone, Copy)]
struct Measure {
    time: Duration,
    peak_bytes: Option<u64>,
}

struct Row {
    problem: &'static str,
    input: String,
    rust: Measure,
    cpp: Option<Measure>,
}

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

    let (mut rust, mut cpp) = (HashMap::new(), HashMap::new());
    let mut has_compiler = true;
    for name in WORKLOADS.iter().map(|(name, ..)| *name).unique() {
        note(format!("building {name}"));
        let source = match name {
            FLOOR => "fn main() {}".to_owned(),
            _ => bundle::source(workspace.find(name)?)?,
        };
        fs::copy(rustc.build(&source, "2021")?.0, binary(name))?;
        rust.insert(name, binary(name));
        if has_compiler
            && WORKLOADS
                .iter()
                .any(|&(other, _, races)| other == name && races)
        {
            let (source, output) = (
                format!("scripts/baselines/{name}.cpp"),
                binary(&format!("{name}-cpp")),
            );
            has_compiler = build_cpp(&workspace.root.join(source), &output)?;
            cpp.extend(has_compiler.then_some((name, output)));
        }
    }
    if !has_compiler {
        note("g++ was not found, so only the Rust side is timed");
    }

    let path = scratch.path().join("input");
    let mut rows = Vec::new();
    for (number, (problem, input, races)) in (1..).zip(WORKLOADS) {
        note(format!(
            "timing {number}/{}: {problem}, {}",
            WORKLOADS.len(),
            input.describe()
        ));
        input.write(&mut BufWriter::new(File::create(&path)?))?;
        let programs = [&rust[problem]]
            .into_iter()
            .chain(cpp.get(problem).filter(|_| races));
        let measures = race(&programs.collect_vec(), &path).context(problem)?;
        rows.push(Row {
            problem,
            input: input.describe(),
            rust: measures[0],
            cpp: measures.get(1).copied(),
        });
    }
    report::lines(&rows).into_iter().for_each(say);
    Ok(())
}

/// False if there is no compiler.
fn build_cpp(source: &Path, binary: &Path) -> Result<bool> {
    match Command::new("g++")
        .arg("-O2")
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

/// Runs the programs in turn, round after round. They must all print the same, every time.
fn race(programs: &[&PathBuf], input: &Path) -> Result<Vec<Measure>> {
    let mut samples: Vec<Vec<Measure>> = vec![Vec::new(); programs.len()];
    let mut answer: Option<Vec<u8>> = None;
    let started = Instant::now();
    while samples[0].len() < FEWEST_ROUNDS || started.elapsed() < TIME_FOR_EACH {
        for (path, samples) in programs.iter().zip(&mut samples) {
            let program = Program::Binary(path.into());
            let run = Job {
                program,
                limits: Limits::GENEROUS,
                output_limit: 64 << 20,
                environment: Vec::new(),
            }
            .run(input)?;
            if let Some(failure) = run.failure {
                bail!(
                    "{} ended with {failure}\n{}",
                    path.display(),
                    run.stderr_tail
                );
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
                time: run.time,
                peak_bytes: run.peak_bytes,
            });
        }
    }
    let medians = samples.iter().map(|runs| Measure {
        time: median(runs.iter().map(|run| run.time)),
        peak_bytes: median(runs.iter().map(|run| run.peak_bytes)),
    });
    Ok(medians.collect())
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let sorted = values.sorted().collect_vec();
    sorted[sorted.len() / 2]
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
