//! The test script: a line for each case, and a total that cannot pass by accident.

use crate::exit::WrongCall;
use crate::random::Random;
use crate::run::{Limits, Program};
use crate::terminal::{count, say, visible};
use crate::verdict::{Judge, Outcome};
use crate::workspace::{time_limit, Problem, Workspace};
use crate::{cargo, cases};
use anyhow::{anyhow, ensure, Result};
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Names, or unique parts of names [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge this shell command instead of the solution (needs one problem)
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    cmd: Option<String>,
    /// Use the cases in this folder instead (needs one problem)
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Replace the problem's time limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit(text.parse()?))]
    time_limit: Option<Duration>,
    /// Replace the problem's memory limit
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Then judge this many random inputs against the problem's brute force
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    random: Option<u32>,
    /// Replay the random inputs of an earlier run [default: a fresh seed]
    #[arg(long, requires = "random")]
    seed: Option<u64>,
}

/// True if everything passed.
pub fn test(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.select(&options.problems)?;
    ensure!(
        options.problems.len() == 1 || (options.cmd.is_none() && options.cases.is_none()),
        WrongCall("--cmd and --cases need exactly one problem".to_owned())
    );
    if let Some(folder) = &options.cases {
        ensure!(
            folder.is_dir(),
            WrongCall(format!("{} is not a folder", folder.display()))
        );
    }

    let mut session = Session {
        workspace,
        options,
        seed: options
            .seed
            .unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
        passed: 0,
        failed: 0,
    };
    for problem in problems {
        say(visible(
            format!("{}  {}", problem.name, problem.title).trim_end(),
        ));
        let result = session.problem(problem);
        session.record_error(&problem.name, result);
    }
    if options.problems.is_empty() {
        for name in workspace.case_folders_without_a_crate()? {
            let error = anyhow!("no crate with [package.metadata.problem] has this name");
            session.record_error(&format!("testcases/{name}"), Err(error));
        }
    }
    say(format!(
        "{} passed, {} failed",
        session.passed, session.failed
    ));
    Ok(session.failed == 0)
}

struct Session<'a> {
    workspace: &'a Workspace,
    options: &'a Options,
    seed: u64,
    passed: u32,
    failed: u32,
}

impl Session<'_> {
    fn record(&mut self, outcome: &Outcome) {
        say(outcome.to_string());
        self.passed += u32::from(outcome.passed());
        self.failed += u32::from(!outcome.passed());
    }

    fn record_error(&mut self, name: &str, result: Result<()>) {
        if let Err(error) = result {
            self.record(&Outcome::broken(name, &error));
        }
    }

    fn problem(&mut self, problem: &Problem) -> Result<()> {
        let program = match &self.options.cmd {
            Some(line) => Program::Shell(line.clone()),
            None => Program::Binary(cargo::build(&problem.package, &[])?.executable.into()),
        };
        let memory_bytes = self
            .options
            .memory_limit
            .map(|megabytes| u64::from(megabytes) << 20);
        let limits = Limits {
            time: self.options.time_limit.unwrap_or(problem.limits.time),
            memory_bytes: memory_bytes.unwrap_or(problem.limits.memory_bytes),
        };
        let judge = Judge {
            problem,
            program,
            limits,
        };
        self.stored(&judge)?;
        self.options
            .random
            .map_or(Ok(()), |inputs| self.random(&judge, inputs))
    }

    fn stored(&mut self, judge: &Judge<'_>) -> Result<()> {
        let folder = self.options.cases.as_ref().unwrap_or(&judge.problem.cases);
        let mut cases = cases::in_folder(folder, |notice| say(visible(&format!("  {notice}"))))?;
        if self.options.cmd.is_some() {
            let beyond = cases
                .extract_if(.., |case| case.is_beyond_statement())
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
        for case in &cases {
            self.record(&judge.stored(case));
        }
        Ok(())
    }

    fn random(&mut self, judge: &Judge<'_>, inputs: u32) -> Result<()> {
        let (name, seed) = (&judge.problem.name, self.seed);
        let mut random = Random::new(judge, seed)?;
        say(format!(
            "  random inputs from seed {seed}; to replay them: --random {inputs} --seed {seed}"
        ));
        let Some(failure) = random.run(inputs, &mut self.passed)? else {
            let summary = format!("{name}: {}", count(inputs as usize, "random input"));
            say(Outcome {
                verdict: "AC",
                summary,
                details: Vec::new(),
            }
            .to_string());
            return Ok(());
        };
        self.record(&failure.outcome);
        let folder = self.workspace.target.join("random").join(name);
        failure.show(&folder.join(format!("seed-{seed}")))
    }
}
