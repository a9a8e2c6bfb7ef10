//! Tells when a program is not worth its other cases.

use super::verdict::Verdict;
use crate::reporting::outcome::Outcome;

/// If so many first cases all run out of time, the rest would too.
pub const HOPELESS: usize = 3;

#[derive(Default)]
pub struct Patience {
    judged: usize,
    /// How many of the first cases went over the limit.
    over: usize,
}

impl Patience {
    pub fn watch(&mut self, outcome: &Outcome) {
        let is_over = outcome.verdict == Verdict::TimeLimitExceeded;
        self.over += usize::from(is_over && self.judged < HOPELESS);
        self.judged += 1;
    }

    pub fn has_run_out(&self) -> bool {
        self.over == HOPELESS
    }
}
