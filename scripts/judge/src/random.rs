//! `--random`: inputs from a problem's generator, answered by its brute force.

use crate::run::{Job, Limits, Program};
use crate::terminal::{progress, quoted_end, say, visible};
use crate::verdict::{Judge, Outcome};
use crate::workspace::Problem;
use crate::{cargo, text};
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use std::fs;
use std::path::Path;

/// The sizes asked of the generator go from 1 to this, and round again: small inputs come first.
const LARGEST_SIZE: u32 = 100;
/// How many more inputs are made after a failure, in search of a shorter one that fails too.
const TRIES_FOR_SHORTER: u32 = 200;

pub struct Failure {
    pub outcome: Outcome,
    input: Vec<u8>,
    answer: Vec<u8>,
}

pub struct Random<'a> {
    judge: &'a Judge<'a>,
    generator: Program,
    brute_force: Program,
    seeds: Rng,
}

impl<'a> Random<'a> {
    pub fn new(judge: &'a Judge<'a>, seed: u64) -> Result<Self> {
        Ok(Self {
            judge,
            generator: example(judge.problem, "generator")?,
            brute_force: example(judge.problem, "brute-force")?,
            seeds: Rng::with_seed(seed),
        })
    }

    /// Judges inputs up to the first failure, and adds those that pass to `passed`.
    pub fn run(&mut self, count: u32, passed: &mut u32) -> Result<Option<Failure>> {
        for index in 0..count {
            let size = index % LARGEST_SIZE + 1;
            let input = self.generate(size)?;
            if let Some(failure) = self.judge(input)? {
                return self.shortest(failure, size).map(Some);
            }
            *passed += 1;
            progress(index + 1, count);
        }
        Ok(None)
    }

    fn shortest(&mut self, mut best: Failure, size: u32) -> Result<Failure> {
        for attempt in 0..TRIES_FOR_SHORTER {
            let input = self.generate(attempt * size / TRIES_FOR_SHORTER + 1)?;
            if input.len() < best.input.len() {
                best = self.judge(input)?.unwrap_or(best);
            }
        }
        Ok(best)
    }

    fn generate(&mut self, size: u32) -> Result<Vec<u8>> {
        let input = output_of(
            "generator",
            &self.generator,
            &[self.seeds.u32(..), size],
            b"",
        )?;
        ensure!(
            !input.trim_ascii().is_empty(),
            "the generator printed nothing"
        );
        Ok(input)
    }

    fn judge(&self, input: Vec<u8>) -> Result<Option<Failure>> {
        let answer = output_of("brute force", &self.brute_force, &[], &input)?;
        let name = format!("{}/random", self.judge.problem.name);
        let outcome = self.judge.texts(&name, &input, &answer)?;
        Ok((!outcome.passed()).then_some(Failure {
            outcome,
            input,
            answer,
        }))
    }
}

impl Failure {
    /// Writes the case as `stem.in` and `stem.out`, and prints what is short enough, ready to copy.
    pub fn show(&self, stem: &Path) -> Result<()> {
        fs::create_dir_all(stem.parent().unwrap_or(stem))?;
        for (end, what, bytes) in [
            ("in", "input", &self.input),
            ("out", "answer", &self.answer),
        ] {
            let path = stem.with_extension(end);
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
            say(visible(&format!(
                "--- the {what}, to save as a case: {}",
                path.display()
            )));
            let lines = text::small_lines(bytes);
            lines.iter().for_each(|line| say(visible(line)));
        }
        say("---");
        Ok(())
    }
}

/// Builds the crate's example whose name ends in `role`.
fn example(problem: &Problem, role: &str) -> Result<Program> {
    let mut targets = problem.package.targets.iter();
    let Some(target) = targets.find(|target| target.is_example() && target.name.ends_with(role))
    else {
        let name = &problem.name;
        bail!(
            "it has no {role}. For --random, add two programs to its crate:
examples/{name}-generator.rs takes the arguments SEED and SIZE (1 to {LARGEST_SIZE}), and prints a legal input.
examples/{name}-brute-force.rs reads an input, and prints its answer.
scripts/README.md says more, under \"Random inputs\"."
        );
    };
    let build = cargo::build(
        &problem.package,
        &["--example".as_ref(), target.name.as_ref()],
    )?;
    Ok(Program::Binary(build.executable.into()))
}

fn output_of(role: &str, program: &Program, arguments: &[u32], input: &[u8]) -> Result<Vec<u8>> {
    let mut job = Job::new(program.clone(), Limits::GENEROUS);
    job.arguments
        .extend(arguments.iter().map(|number| number.to_string().into()));
    let run = job.run(input)?;
    match run.fault() {
        Some(fault) => bail!(
            "the {role} {fault}\n{}",
            quoted_end(&run.stderr_tail).join("\n")
        ),
        None => Ok(run.stdout),
    }
}
