//! Takes one problem through its steps: the build, the stored cases, and the random inputs.

use super::options::RandomInputs;
use super::selection::Selection;
use super::subject::Subject;
use crate::judging::outcome::Outcome;
use crate::judging::patience::Patience;
use crate::judging::verdict::Verdict;
use crate::judging::{Checker, Judge};
use crate::random::{Helpers, Random};
use crate::reporting::tally::Tally;
use crate::reporting::Digest;
use crate::run::Job;
use crate::terminal::{say, visible};
use crate::workspace::Workspace;
use anyhow::Result;

pub struct Session<'a> {
    pub workspace: &'a Workspace,
    pub subject: &'a Subject,
    pub random: Option<RandomInputs>,
    pub tally: Tally,
}

impl Session<'_> {
    pub fn problem(&mut self, selection: &Selection<'_>) {
        let name = &selection.problem.name;
        match self.subject.build(self.workspace, selection.problem) {
            Err(error) => self.tally.record_error(name, Err(error)),
            Ok(built) => {
                let result = self.judge(selection, &built.job);
                self.tally.record_error(name, result);
                if let Some(refusal) = &built.refusal {
                    self.tally
                        .record(&Outcome::saying(Verdict::NotJudged, name, refusal));
                }
            }
        }
    }

    fn judge(&mut self, selection: &Selection<'_>, job: &Job) -> Result<()> {
        let checker = Checker::of(self.workspace, selection.problem)?;
        let judge = Judge {
            problem: selection.problem,
            checker: checker.as_ref(),
            job: job.clone(),
        };
        if self.subject.has_checks {
            // Or an endless loop would show nothing for a long time.
            let [time, memory] = job.limits.in_words();
            say(format!(
                "  under --checked, each case may take {time} and {memory}"
            ));
        }
        let may_go_on = self.stored(&judge, selection)?;
        match self.random.filter(|_| may_go_on) {
            Some(inputs) => self.random(&judge, inputs),
            None => Ok(()),
        }
    }

    /// False if the program is not worth any more runs.
    fn stored(&mut self, judge: &Judge<'_>, selection: &Selection<'_>) -> Result<bool> {
        let is_a_crate = self.subject.is_a_crate();
        let (mut patience, mut not_run) = (Patience::new(!is_a_crate), Vec::new());
        let mut digest = Digest::default();
        for (index, case) in selection.cases(is_a_crate)?.iter().enumerate() {
            if patience.has_run_out() && !selection.names(case) {
                not_run.push(format!("{}/{}", judge.problem.name, case.name));
                continue;
            }
            let mut outcome = judge.stored(case);
            if let (0, Some(crash)) = (index, &outcome.crash) {
                self.subject.ensure_it_started(crash)?;
            }
            patience.watch(&outcome);
            // The advice that this brings is for a crate.
            outcome.fails_beyond_statement &= is_a_crate;
            self.tally.record(&digest.shorten(outcome));
        }
        digest.notes(by_name).for_each(say);
        let random = self.random.map(RandomInputs::in_words);
        if let Some(note) = patience.note_on_the_rest(not_run.len(), random) {
            let hint = not_run.first().map(|case| by_name(case));
            say(note + &hint.unwrap_or_default());
        }
        Ok(!patience.has_run_out())
    }

    fn random(&mut self, judge: &Judge<'_>, inputs: RandomInputs) -> Result<()> {
        let (name, RandomInputs { count, seed }) = (&judge.problem.name, inputs);
        let helpers = Helpers::build(self.workspace, judge.problem)?;
        let folder = self.workspace.target.join("random").join(name);
        let mut random = Random::new(judge, helpers, seed, &folder);
        say(format!(
            "  random inputs from seed {seed}; to replay them: --random {count} --seed {seed}"
        ));
        let (result, findings) = (random.run(count), random.findings);
        self.tally.count(Verdict::Accepted, findings.passed);
        if findings.passed == count {
            say(Outcome::saying(Verdict::Accepted, name, &inputs.in_words()).to_string());
        }
        for doubt in &findings.doubts {
            say(format!("  note: {doubt}"));
        }
        if let Some(failure) = &findings.failure {
            self.tally.record(&failure.outcome);
            failure.show(&random.file);
        }
        self.tally.record_error(name, result);
        findings.show_unjudged(&folder, seed)
    }
}

/// The end of a note on cases that were left out.
fn by_name(case: &str) -> String {
    let name = visible(&shlex::try_quote(case).unwrap_or_default());
    format!("; to run one by its name: scripts/test.sh {name} with the same options")
}
