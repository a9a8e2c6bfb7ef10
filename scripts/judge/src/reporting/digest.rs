//! Keeps a long list of failures short: details for the first few, and one line for each other.

use crate::judging::crash::Crash;
use crate::judging::outcome::Outcome;
use crate::terminal::count;

const FAILURES_IN_DETAIL: usize = 3;
const BEYOND_STATEMENT: &str =
    "  note: no judge asks a beyond-statement- case, but a crate must pass all its problem's cases.
        Handle such input too, or move your program and judge it with --cmd, which leaves these
        cases out: `--cmd mine.rs`, or a crate from `cargo xtask new practice`, as the part \"new\"
        of scripts/README.md shows.";

#[derive(Default)]
pub struct Digest {
    /// One entry for each of the first few.
    shown: Vec<Option<Crash>>,
    has_shown_an_input: bool,
    /// The names of the others.
    shortened: Vec<String>,
    fails_beyond_statement: bool,
}

impl Digest {
    /// Drops the details of a crash that was shown before, and all details after the first few.
    /// The first small input is spared, since it is the one to work through by hand.
    pub fn shorten(&mut self, mut outcome: Outcome) -> Outcome {
        self.fails_beyond_statement |= outcome.fails_beyond_statement;
        if outcome.details.is_empty() {
            return outcome;
        }
        let is_repeat = outcome.crash.is_some() && self.shown.contains(&outcome.crash);
        let is_first_input = outcome.shows_input() && !self.has_shown_an_input;
        self.has_shown_an_input |= outcome.shows_input();
        if !is_repeat && self.shown.len() < FAILURES_IN_DETAIL {
            self.shown.push(outcome.crash.clone());
        } else if !is_first_input {
            outcome.details.clear();
            outcome.input.clear();
            self.shortened.push(outcome.name.clone());
        } else if is_repeat {
            outcome.details = vec!["the same crash as above".to_owned()];
        }
        outcome
    }

    /// What is said once, after all the failures. `hint` tells how to see a case's details after all.
    pub fn notes(&self, hint: fn(&str) -> String) -> impl Iterator<Item = String> {
        let failures = count(self.shortened.len(), "more failure");
        let hint = self.shortened.first().map(|name| hint(name));
        let dropped = hint.map(|hint| format!("  note: left out the details of {failures}{hint}"));
        let beyond = self
            .fails_beyond_statement
            .then(|| BEYOND_STATEMENT.to_owned());
        dropped.into_iter().chain(beyond)
    }
}
