//! Prints each verdict, and a total that cannot pass by accident.

use crate::judging::outcome::Outcome;
use crate::judging::verdict::Verdict;
use crate::terminal::say;
use anyhow::Result;

#[derive(Default)]
pub struct Tally {
    passed: u32,
    failed: u32,
    /// Some verdict blames the program, which a FAIL does not.
    needs_help: bool,
}

impl Tally {
    pub fn record(&mut self, outcome: &Outcome) {
        say(outcome.to_string());
        self.count(outcome.verdict, 1);
    }

    pub fn record_error(&mut self, name: &str, result: Result<()>) {
        if let Err(error) = result {
            self.record(&Outcome::broken(name, &error));
        }
    }

    /// Counts runs that get no line.
    pub fn count(&mut self, verdict: Verdict, runs: u32) {
        match verdict {
            Verdict::Accepted => self.passed += runs,
            _ => self.failed += runs,
        }
        self.needs_help |= !matches!(verdict, Verdict::Accepted | Verdict::NotJudged);
    }

    /// Prints the total. True if everything passed.
    pub fn finish(self, had_checks: bool) -> bool {
        if had_checks && (self.needs_help || self.passed > 0) {
            say("note: these are not a judge's verdicts, since --checked changes the build and the limits");
        }
        if self.needs_help {
            say("For the usual causes, see scripts/failures.md.");
        }
        say(format!("{} passed, {} failed", self.passed, self.failed));
        self.failed == 0
    }
}
