//! Shows a crash once if it ends every case, as after a mistyped file name or a missing import.

use super::tally::Tally;
use crate::judging::outcome::Outcome;

/// Stands before the tally, and holds the first outcomes back while they are one and the same crash.
pub struct SameCrash {
    held: Vec<Outcome>,
    is_holding: bool,
}

impl SameCrash {
    /// If it is not wanted, every outcome goes straight through.
    pub fn new(is_wanted: bool) -> Self {
        Self {
            held: Vec::new(),
            is_holding: is_wanted,
        }
    }

    pub fn record(&mut self, outcome: Outcome, tally: &mut Tally) {
        let first = self.held.first().unwrap_or(&outcome);
        self.is_holding &= outcome.crash.is_some() && outcome.crash == first.crash;
        self.held.push(outcome);
        if !self.is_holding {
            self.held.drain(..).for_each(|held| tally.record(&held));
        }
    }

    /// Records what is still held. True if that is several cases, which are then shown as one, with
    /// an input if any is small enough.
    pub fn finish(self, problem: &str, tally: &mut Tally) -> bool {
        let Some((first, others)) = self.held.split_first() else {
            return false;
        };
        let with_input = self.held.iter().find(|held| held.shows_input);
        tally.record(with_input.unwrap_or(first));
        if !others.is_empty() {
            let message = format!("all {} cases end with the same message", self.held.len());
            let summary = Outcome::saying(first.verdict, problem, &message);
            tally.record_many(&summary, others.len() as u32);
        }
        !others.is_empty()
    }
}
