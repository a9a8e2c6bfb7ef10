//! `--random`: inputs from a problem's generator, answered by its brute force.

mod helpers;
mod sizes;

pub use helpers::Helpers;

use crate::cases::text;
use crate::judging::outcome::Outcome;
use crate::judging::Judge;
use crate::terminal::{note, progress, say, visible};
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use sizes::LARGEST_SIZE;
use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A generator that prints one input for this many seeds is taken to ignore them.
const SEEDS_TO_TRY: u32 = 10;
/// How many inputs are made twice, to see whether the generator repeats itself.
const REPLAYS: u64 = 5;
/// How many more inputs are made after a failure, in search of a shorter one that fails too.
const TRIES_FOR_SHORTER: u32 = 200;
const TIME_FOR_SHORTER: Duration = Duration::from_secs(15);
const NO_REPLAY: &str = "the generator gives different inputs for the same arguments, so this run \
    cannot be replayed: take all its random numbers from SEED";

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
    /// Why a run says less than its count or its seed suggests.
    pub doubts: Vec<String>,
    /// The input that the brute force or the checker broke down on.
    unjudged: Option<Vec<u8>>,
}

pub struct Random<'a> {
    judge: &'a Judge<'a>,
    helpers: Helpers,
    seeds: Rng,
    /// Where a failing input is saved. Its answer lies beside it.
    pub file: PathBuf,
    pub findings: Findings,
}

impl<'a> Random<'a> {
    pub fn new(judge: &'a Judge<'a>, helpers: Helpers, seed: u64, folder: &Path) -> Self {
        Self {
            judge,
            helpers,
            seeds: Rng::with_seed(seed),
            file: folder.join(format!("seed-{seed}.in")),
            findings: Findings::default(),
        }
    }

    /// Judges inputs from small to large up to the first failure, and then looks for a shorter one.
    pub fn run(&mut self, count: u32) -> Result<()> {
        let (hasher, mut different) = (RandomState::new(), HashSet::new());
        for size in sizes::rising(count.into()) {
            let input = self.generate(size)?;
            different.insert(hasher.hash_one(&input));
            self.judge(input)?;
            if self.findings.failure.is_some() {
                return self.shorten(size).and_then(|()| self.try_a_replay());
            }
            self.findings.passed += 1;
            progress("", self.findings.passed, count);
        }
        let different = different.len();
        if 2 * different <= count as usize {
            let doubt =
                format!("the inputs are mostly alike: only {different} different in {count}");
            self.findings.doubts.push(doubt);
        }
        if self.ignores_its_seed()? {
            let doubt = "the generator ignores its seed, so every run tries the same inputs";
            self.findings.doubts.push(doubt.to_owned());
        }
        self.try_a_replay()
    }

    /// The run itself cannot tell, since its inputs also differ by their sizes.
    fn ignores_its_seed(&mut self) -> Result<bool> {
        let inputs = (0..SEEDS_TO_TRY).map(|_| self.generate(LARGEST_SIZE / 2));
        inputs.process_results(|mut inputs| inputs.all_equal())
    }

    fn try_a_replay(&mut self) -> Result<()> {
        for (seed, size) in sizes::rising(REPLAYS).map(|size| (self.seeds.u32(..), size)) {
            if self.helpers.input(seed, size)? != self.helpers.input(seed, size)? {
                self.findings.doubts.push(NO_REPLAY.to_owned());
                break;
            }
        }
        Ok(())
    }

    fn shorten(&mut self, size: u32) -> Result<()> {
        let file = self.file.display();
        let notice =
            format!("An input failed, and is saved as {file}\n  Looking for a shorter one");
        note(format!("  {notice}, for up to about {TIME_FOR_SHORTER:?}."));
        for attempt in attempts(Instant::now() + TIME_FOR_SHORTER) {
            let input = self.generate(attempt * size / TRIES_FOR_SHORTER + 1)?;
            let shortest = self.findings.failure.as_ref();
            if shortest.is_some_and(|shortest| input.len() < shortest.input.len()) {
                self.judge(input)?;
            }
            progress("shorter input, try ", attempt + 1, TRIES_FOR_SHORTER);
        }
        Ok(())
    }

    fn generate(&mut self, size: u32) -> Result<Vec<u8>> {
        self.helpers.input(self.seeds.u32(..), size)
    }

    fn judge(&mut self, input: Vec<u8>) -> Result<()> {
        let name = format!("{}/random", self.judge.problem.name);
        let (outcome, answer) = self
            .helpers
            .answer(&input)
            .and_then(|answer| Ok((self.judge.texts(&name, &input, &answer)?, answer)))
            .inspect_err(|_| self.findings.unjudged = Some(input.clone()))?;
        if !outcome.passed() {
            let failure = self.findings.failure.insert(Failure {
                outcome,
                input,
                answer,
            });
            // At once, since Ctrl-C may end the search for a shorter one.
            save(&self.file, &failure.input)?;
            save(&self.file.with_extension("out"), &failure.answer)?;
        }
        Ok(())
    }
}

/// A slow program may take its whole time limit for each, so none starts after the deadline.
fn attempts(deadline: Instant) -> impl Iterator<Item = u32> {
    (0..TRIES_FOR_SHORTER).take_while(move |_| Instant::now() < deadline)
}

impl Failure {
    pub fn show(&self, file: &Path) {
        let answer_file = file.with_extension("out");
        show("the input, to save as a case", file, &self.input);
        show("the answer, to save as a case", &answer_file, &self.answer);
        say("---");
    }
}

impl Findings {
    pub fn show_unjudged(&self, folder: &Path, seed: u64) -> Result<()> {
        if let Some(input) = &self.unjudged {
            let path = folder.join(format!("seed-{seed}-not-judged.in"));
            save(&path, input)?;
            show("the input that could not be judged", &path, input);
            say("---");
        }
        Ok(())
    }
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Names the file, and prints it if it is short enough, ready to copy.
fn show(what: &str, path: &Path, bytes: &[u8]) {
    say(visible(&format!("--- {what}: {}", path.display())));
    text::small_lines(bytes).iter().for_each(say);
}

#[test]
fn the_search_for_a_shorter_input_ends_at_its_deadline() {
    let tries = |seconds| attempts(Instant::now() + Duration::from_secs(seconds)).count();
    assert_eq!([tries(0), tries(86_400)], [0, 200]);
}
