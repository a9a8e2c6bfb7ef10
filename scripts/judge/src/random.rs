//! `--random`: inputs from a problem's generator, answered by its brute force.

use crate::judge::Judge;
use crate::outcome::Outcome;
use crate::run::{Job, Limits, Program};
use crate::terminal::{progress, quoted_end, say, visible};
use crate::workspace::Problem;
use crate::{cargo, text};
use anyhow::{bail, Context, Result};
use fastrand::Rng;
use std::fs;
use std::path::Path;

/// The sizes asked of the generator go from 1 to this, and round again: small inputs come first.
const LARGEST_SIZE: u32 = 100;
/// How many more inputs are made after a failure, in search of a shorter one that fails too.
const TRIES_FOR_SHORTER: u32 = 200;

/// An input that the program failed on.
pub struct Failure {
    pub outcome: Outcome,
    input: Vec<u8>,
    answer: Vec<u8>,
}

/// What a run has found so far. It outlasts an error of the generator, brute force or checker.
#[derive(Default)]
pub struct Findings {
    pub passed: u32,
    pub failure: Option<Failure>,
    /// The input that the brute force or the checker broke down on.
    unjudged: Option<Vec<u8>>,
}

pub struct Random<'a> {
    judge: &'a Judge<'a>,
    generator: Program,
    brute_force: Program,
    seeds: Rng,
    pub findings: Findings,
}

impl<'a> Random<'a> {
    pub fn new(judge: &'a Judge<'a>, seed: u64) -> Result<Self> {
        Ok(Self {
            judge,
            generator: example(judge.problem, "generator")?,
            brute_force: example(judge.problem, "brute-force")?,
            seeds: Rng::with_seed(seed),
            findings: Findings::default(),
        })
    }

    /// Judges inputs up to the first failure, and then looks for a shorter one.
    pub fn run(&mut self, count: u32) -> Result<()> {
        for index in 0..count {
            let size = index % LARGEST_SIZE + 1;
            let input = self.generate(size)?;
            self.judge(input)?;
            if self.findings.failure.is_some() {
                return self.shorten(size);
            }
            self.findings.passed += 1;
            progress(index + 1, count);
        }
        Ok(())
    }

    fn shorten(&mut self, size: u32) -> Result<()> {
        for attempt in 0..TRIES_FOR_SHORTER {
            let input = self.generate(attempt * size / TRIES_FOR_SHORTER + 1)?;
            let shortest = self.findings.failure.as_ref();
            if shortest.is_some_and(|shortest| input.len() < shortest.input.len()) {
                self.judge(input)?;
            }
        }
        Ok(())
    }

    fn generate(&mut self, size: u32) -> Result<Vec<u8>> {
        let seed = self.seeds.u32(..);
        let error = match output_of("generator", &self.generator, &[seed, size], b"") {
            Ok(input) if !input.trim_ascii().is_empty() => return Ok(input),
            Ok(_) => "the generator printed nothing".to_owned(),
            Err(error) => format!("{error:#}"),
        };
        bail!("{}\nits arguments were {seed} {size}", error.trim_end())
    }

    fn judge(&mut self, input: Vec<u8>) -> Result<()> {
        let name = format!("{}/random", self.judge.problem.name);
        let (outcome, answer) = output_of("brute force", &self.brute_force, &[], &input)
            .and_then(|answer| Ok((self.judge.texts(&name, &input, &answer)?, answer)))
            .inspect_err(|_| self.findings.unjudged = Some(input.clone()))?;
        if !outcome.passed() {
            self.findings.failure = Some(Failure {
                outcome,
                input,
                answer,
            });
        }
        Ok(())
    }
}

impl Failure {
    pub fn show(&self, folder: &Path, seed: u64) -> Result<()> {
        let path = |ending: &str| folder.join(format!("seed-{seed}.{ending}"));
        save_and_show("the input, to save as a case", &path("in"), &self.input)?;
        save_and_show("the answer, to save as a case", &path("out"), &self.answer)?;
        say("---");
        Ok(())
    }
}

impl Findings {
    pub fn show_unjudged(&self, folder: &Path, seed: u64) -> Result<()> {
        if let Some(input) = &self.unjudged {
            let path = folder.join(format!("seed-{seed}-not-judged.in"));
            save_and_show("the input that could not be judged", &path, input)?;
            say("---");
        }
        Ok(())
    }
}

/// Writes the file, and prints it if it is short enough, ready to copy.
fn save_and_show(what: &str, path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;
    say(visible(&format!("--- {what}: {}", path.display())));
    let lines = text::small_lines(bytes);
    lines.iter().for_each(|line| say(visible(line)));
    Ok(())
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
