//! Tells when a program is not worth its other cases.

use super::crash::Crash;
use super::outcome::Outcome;
use crate::terminal::count;
use itertools::{chain, Itertools};

/// If so many first cases all fail for one cause, the rest would too.
const HOPELESS: usize = 3;

#[derive(PartialEq)]
enum Cause {
    /// Any one, since a search that never ends may meet any first.
    Limit,
    Crash(Crash),
}

#[derive(Default)]
pub struct Patience {
    counts_crashes: bool,
    /// One entry for each of the first cases.
    causes: Vec<Option<Cause>>,
}

impl Patience {
    pub(crate) fn new(counts_crashes: bool) -> Self {
        Self {
            counts_crashes,
            causes: Vec::new(),
        }
    }

    pub fn watch(&mut self, outcome: &Outcome) {
        if self.causes.len() < HOPELESS {
            let crash = outcome.crash.clone().filter(|_| self.counts_crashes);
            self.causes.push(match outcome.is_over_a_limit {
                true => Some(Cause::Limit),
                false => crash.map(Cause::Crash),
            });
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.common_cause().is_some()
    }

    /// Says what a program was spared, if anything: so many cases, and perhaps other `inputs`.
    pub fn note_on_the_rest(&self, cases: usize, inputs: Option<String>) -> Option<String> {
        let cause = match self.common_cause()? {
            Cause::Limit => "over a limit",
            Cause::Crash(_) => "with the same crash",
        };
        let rest = chain((cases > 0).then(|| count(cases, "more case")), inputs).join(" and ");
        let note = format!("  note: after {HOPELESS} cases {cause}, did not run {rest}");
        (!rest.is_empty()).then_some(note)
    }

    fn common_cause(&self) -> Option<&Cause> {
        let first_cases = self.causes.get(..HOPELESS)?;
        first_cases.iter().all_equal_value().ok()?.as_ref()
    }
}
