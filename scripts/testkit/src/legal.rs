//! Proves that inputs are legal under their statement, down to the layout of their lines.

use crate::ours::Owner;
use crate::pairing::is_beyond_statement;
use crate::stored::tidy;
use crate::{text, Solution};
use std::io::Write;
use std::ops::RangeInclusive;

/// `Ok` for a legal input, and otherwise what is illegal about it.
pub type Legal<T = ()> = Result<T, String>;

/// Reads one input, as strictly as its statement describes it.
pub(crate) type Statement = fn(&mut Lines<'_>) -> Legal;

pub fn require(holds: bool, rule: &str) -> Legal {
    holds
        .then_some(())
        .ok_or(format!("it breaks the rule: {rule}"))
}

/// The unread lines of an input.
pub struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    pub fn line(&mut self) -> Legal<&'a str> {
        let (line, rest) = self
            .0
            .split_once('\n')
            .ok_or("a line or its end is missing")?;
        self.0 = rest;
        Ok(line)
    }

    /// A line of `count` plain numbers with single spaces between them.
    pub fn list(&mut self, count: usize, range: RangeInclusive<usize>) -> Legal<Vec<usize>> {
        let number = |token: &str| {
            let plain = token
                .parse()
                .ok()
                .filter(|number: &usize| number.to_string() == token);
            plain
                .filter(|number| range.contains(number))
                .ok_or(format!("{token:?} is not in {range:?}"))
        };
        let numbers: Vec<usize> = self.line()?.split(' ').map(number).collect::<Legal<_>>()?;
        require(
            numbers.len() == count,
            &format!("{count} numbers on the line"),
        )?;
        Ok(numbers)
    }

    pub fn pair(&mut self, range: RangeInclusive<usize>) -> Legal<(usize, usize)> {
        self.list(2, range).map(|pair| (pair[0], pair[1]))
    }
}

pub(crate) fn validate(input: &str, statement: Statement) -> Legal {
    let mut lines = Lines(input);
    statement(&mut lines)?;
    require(lines.0.is_empty(), "nothing after the last line")
}

/// For a file as a user may have saved it.
pub fn validate_saved(saved: &[u8], statement: Statement) -> Legal {
    validate(&tidy(saved), statement)
}

impl Solution {
    /// A stored case is legal, however it was saved, unless its name says that it is not. One that
    /// a user added to a problem of ours gets only a warning.
    pub fn assert_stored_cases_are_legal(&self, statement: Statement) {
        let cases = self.stored_cases().into_iter();
        for case in cases.filter(|case| !is_beyond_statement(&case.name)) {
            if let Err(fault) = validate_saved(&case.input, statement) {
                let message = format!(
                    "the case {:?} of {} is not legal: {fault}. To keep it from --cmd, start its \
                     name with beyond-statement-",
                    case.name, self.name
                );
                assert!(case.owner == Owner::UserInOurProblem, "{message}");
                // Not `eprintln!`, which a passing test keeps to itself.
                let _ = writeln!(std::io::stderr(), "warning: {message}");
            }
        }
    }

    /// The rule for the cases that we ship: legal to the byte, unless the name says that it is
    /// not, and then it must not be.
    pub fn assert_stored_cases_are_exact(&self, statement: Statement) {
        let cases = self.stored_cases().into_iter();
        for case in cases.filter(|case| case.owner == Owner::We) {
            let legal = validate(&text(&case.input), statement);
            let name = case.name;
            assert_eq!(
                legal.is_err(),
                is_beyond_statement(&name),
                "{name}: {legal:?}"
            );
        }
    }
}
