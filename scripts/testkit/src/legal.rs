//! Proves that inputs are legal under their statement, down to the layout of their lines.

use crate::pairing::is_beyond_statement;
use crate::stored::tidy;
use crate::{text, Solution};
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
    /// A stored case is legal, however it was saved, unless its name says that it is not.
    pub fn assert_stored_cases_are_legal(&self, statement: Statement) {
        for case in self.stored_cases() {
            if let Err(fault) = validate_saved(&case.input, statement) {
                assert!(
                    is_beyond_statement(&case.name),
                    "the case {} is not legal: {fault}. To keep it, start its name with \
                     beyond-statement-",
                    case.name
                );
            }
        }
    }

    /// The rule for the cases that we ship: legal to the byte, unless the name says that it is
    /// not, and then it must not be.
    pub fn assert_stored_cases_are_exact(&self, statement: Statement) {
        for case in self.stored_cases() {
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
