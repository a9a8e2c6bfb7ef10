//! Tells when a program is not worth its other cases.

use super::outcome::Outcome;
use super::verdict::Verdict::{MemoryLimitExceeded, TimeLimitExceeded};
use crate::terminal::count;
use itertools::{chain, Itertools};

/// If so many first cases all go over a limit, the rest would too. A search that never ends may
/// meet either limit first.
const HOPELESS: usize = 3;

#[derive(Default)]
pub struct Patience {
    judged: usize,
    /// How many of the first cases went over a limit.
    over: usize,
}

impl Patience {
    pub fn watch(&mut self, outcome: &Outcome) {
        let is_over = matches!(outcome.verdict, TimeLimitExceeded | MemoryLimitExceeded);
        self.over += usize::from(is_over && self.judged < HOPELESS);
        self.judged += 1;
    }

    pub fn has_run_out(&self) -> bool {
        self.over == HOPELESS
    }
}

/// Says what a program was spared, if anything: so many cases, and perhaps other `inputs`.
pub fn note_on_the_rest(cases: usize, inputs: Option<String>) -> Option<String> {
    let rest = chain((cases > 0).then(|| count(cases, "more case")), inputs).join(" and ");
    let note = format!("  note: after {HOPELESS} cases over a limit, did not run {rest}");
    (!rest.is_empty()).then_some(note)
}
