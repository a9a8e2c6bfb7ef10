//! Keeps a long list of failures short: details for the first few, and one line for each other.

use crate::crash::Crash;
use crate::outcome::Outcome;
use crate::terminal::count;

const FAILURES_IN_DETAIL: usize = 3;

#[derive(Default)]
pub struct Digest {
    /// One entry for each failure that kept its details.
    shown: Vec<Option<Crash>>,
    shortened: usize,
}

impl Digest {
    /// Drops the details of a crash that was shown before, and all details after the first few.
    pub fn shorten(&mut self, mut outcome: Outcome) -> Outcome {
        if outcome.details.is_empty() {
            return outcome;
        }
        let is_repeat = outcome.crash.is_some() && self.shown.contains(&outcome.crash);
        if is_repeat || self.shown.len() == FAILURES_IN_DETAIL {
            outcome.details.clear();
            self.shortened += 1;
        } else {
            self.shown.push(outcome.crash.clone());
        }
        outcome
    }

    /// A line that says what was dropped, if anything was.
    pub fn note(&self) -> Option<String> {
        let failures = count(self.shortened, "more failure");
        (self.shortened > 0).then(|| format!("  note: left out the details of {failures}"))
    }
}
