//! One run of the test script: a line for each case, and a total that cannot pass by accident.

use crate::cases::{self, Case};
use crate::checker::Checker;
use crate::compiled::Compiled;
use crate::crash::Crash;
use crate::digest::{by_name, Digest};
use crate::helpers::Helpers;
use crate::judge::Judge;
use crate::languages::CARGO_CHECKS;
use crate::options::Options;
use crate::outcome::Outcome;
use crate::pairing::is_beyond_statement;
use crate::random::Random;
use crate::run::{Job, Program};
use crate::terminal::{count, say, visible};
use crate::verdict::Verdict;
use crate::workspace::{Problem, Workspace};
use crate::{cargo, compiler, source};
use anyhow::{bail, ensure, Result};
use itertools::{chain, Itertools};
use std::iter::Peekable;

/// If so many first cases all run out of time, the rest would too.
const ENDLESS: usize = 3;

pub struct Session<'a> {
    workspace: &'a Workspace,
    options: &'a Options,
    seed: u64,
    passed: u32,
    failed: u32,
    /// Some verdict blames the program, which a FAIL does not.
    needs_help: bool,
}

impl<'a> Session<'a> {
    pub fn new(workspace: &'a Workspace, options: &'a Options) -> Self {
        let fresh_seed = || fastrand::u64(..1_000_000_000);
        Self {
            workspace,
            options,
            seed: options.seed.unwrap_or_else(fresh_seed),
            passed: 0,
            failed: 0,
            needs_help: false,
        }
    }

    /// Prints the total. True if everything passed.
    pub fn finish(self) -> bool {
        if self.options.has_checks() && (self.needs_help || self.passed > 0) {
            say("note: these are not a judge's verdicts, since --checked changes the build and the limits");
        }
        if self.needs_help {
            say("For the usual causes, see scripts/failures.md.");
        }
        say(format!("{} passed, {} failed", self.passed, self.failed));
        self.failed == 0
    }

    fn record(&mut self, outcome: &Outcome) {
        say(outcome.to_string());
        self.passed += u32::from(outcome.passed());
        self.failed += u32::from(!outcome.passed());
        self.needs_help |= !matches!(outcome.verdict, Verdict::Accepted | Verdict::NotJudged);
    }

    pub fn record_error(&mut self, name: &str, result: Result<()>) {
        if let Err(error) = result {
            self.record(&Outcome::broken(name, &error));
        }
    }

    /// `asked` has the names of single cases, and `None` for the whole problem.
    pub fn problem(&mut self, problem: &Problem, asked: &[Option<&str>]) -> Result<()> {
        let (workspace, options) = (self.workspace, self.options);
        let limits = options.limits(problem.limits);
        // The binary lasts only as long as this does.
        let compiled;
        let job = if let Some((file, language)) = options.source() {
            compiled = Compiled::empty(&workspace.target)?;
            compiler::build(&file, language, options.checked, &compiled, limits)?
        } else if let Some(line) = &options.cmd {
            Job::new(Program::Shell(line.clone()), limits)
        } else {
            let checks = if options.checked { CARGO_CHECKS } else { &[] };
            compiled = cargo::build(workspace, &problem.package, checks)?.copy;
            Job::new(compiled.program(), limits)
        };
        let checker = Checker::of(workspace, problem)?;
        let judge = Judge {
            problem,
            checker: checker.as_ref(),
            job,
        };
        let cases = self.cases(problem, asked)?;
        let (mut digest, mut time_outs, mut not_run) = (Digest::default(), 0, 0);
        let outcomes = cases.iter().enumerate().filter_map(|(index, case)| {
            if time_outs == ENDLESS && !is_named(case, asked) {
                not_run += 1;
                return None;
            }
            let mut outcome = judge.stored(case);
            time_outs +=
                usize::from(index < ENDLESS && outcome.verdict == Verdict::TimeLimitExceeded);
            // The advice that this brings is for a crate.
            outcome.fails_beyond_statement &= options.cmd.is_none();
            Some(digest.shorten(outcome))
        });
        let mut outcomes = outcomes.peekable();
        if options.cmd.is_some() && self.never_gets_going(&judge, &mut outcomes)? {
            return Ok(());
        }
        outcomes.for_each(|outcome| self.record(&outcome));
        digest.notes().for_each(say);
        if time_outs == ENDLESS && (not_run > 0 || options.random.is_some()) {
            let random = options
                .random
                .map(|inputs| count(inputs as usize, "random input"));
            let rest = chain([count(not_run, "more case")], random).join(" and ");
            let example = cases.get(ENDLESS).unwrap_or(&cases[0]);
            let hint = by_name(&format!("{}/{}", problem.name, example.name));
            say(format!(
                "  note: after {ENDLESS} time-outs, did not run {rest}; {hint}"
            ));
            return Ok(());
        }
        options
            .random
            .map_or(Ok(()), |inputs| self.random(&judge, inputs))
    }

    fn cases(&self, problem: &Problem, asked: &[Option<&str>]) -> Result<Vec<Case>> {
        let folder = self.options.cases.as_ref().unwrap_or(&problem.cases);
        let mut cases = cases::in_folder(folder, |notice| say(visible(&format!("  {notice}"))))?;
        cases.retain(|case| asked.contains(&None) || is_named(case, asked));
        if self.options.cmd.is_some() {
            let beyond = cases
                .extract_if(.., |case| {
                    is_beyond_statement(&case.name) && !is_named(case, asked)
                })
                .count();
            if beyond > 0 {
                let beyond = count(beyond, "beyond-statement case");
                say(format!(
                    "  note: left out {beyond}, which no judge would ask of a program"
                ));
            }
            ensure!(
                !cases.is_empty(),
                "no cases are left in {}",
                folder.display()
            );
        }
        Ok(cases)
    }

    /// Records the first outcomes, as long as they are crashes with one and the same message. True
    /// if all are, as after a mistyped file name or a syntax error. The message is then shown once,
    /// with an input if any is small enough.
    fn never_gets_going(
        &mut self,
        judge: &Judge<'_>,
        outcomes: &mut Peekable<impl Iterator<Item = Outcome>>,
    ) -> Result<bool> {
        let Some(first) = outcomes.next() else {
            return Ok(false);
        };
        let mut alike = Vec::new();
        if let Some(crash) = &first.crash {
            ensure_it_started(&judge.job.program, crash)?;
            alike.extend(outcomes.peeking_take_while(|next| next.crash == first.crash));
        }
        let mut all = std::iter::once(&first).chain(&alike);
        if alike.is_empty() || outcomes.peek().is_some() {
            all.for_each(|outcome| self.record(outcome));
            return Ok(false);
        }
        self.record(all.find(|outcome| outcome.shows_input).unwrap_or(&first));
        let message = format!("all {} cases end with the same message", alike.len() + 1);
        say(Outcome::saying(first.verdict, &judge.problem.name, &message).to_string());
        self.failed += alike.len() as u32;
        Ok(true)
    }

    fn random(&mut self, judge: &Judge<'_>, inputs: u32) -> Result<()> {
        let (name, seed) = (&judge.problem.name, self.seed);
        let helpers = Helpers::build(self.workspace, judge.problem)?;
        let folder = self.workspace.target.join("random").join(name);
        let mut random = Random::new(judge, helpers, seed, &folder);
        say(format!(
            "  random inputs from seed {seed}; to replay them: --random {inputs} --seed {seed}"
        ));
        let (result, findings) = (random.run(inputs), random.findings);
        self.passed += findings.passed;
        if findings.passed == inputs {
            let all = count(inputs as usize, "random input");
            say(Outcome::saying(Verdict::Accepted, name, &all).to_string());
        }
        for doubt in &findings.doubts {
            say(format!("  note: {doubt}"));
        }
        if let Some(failure) = &findings.failure {
            self.record(&failure.outcome);
            failure.show(&random.file);
        }
        self.record_error(name, result);
        findings.show_unjudged(&folder, seed)
    }
}

fn is_named(case: &Case, asked: &[Option<&str>]) -> bool {
    asked.contains(&Some(&case.name))
}

/// If the shell cannot run the command, the run stops at once.
fn ensure_it_started(program: &Program, crash: &Crash) -> Result<()> {
    if let (Program::Shell(command), true) = (program, crash.is_from_the_shell()) {
        let mut lines = crash.message.clone();
        lines.extend(source::advice(command));
        bail!("the shell cannot run the command\n{}", lines.join("\n"));
    }
    Ok(())
}
