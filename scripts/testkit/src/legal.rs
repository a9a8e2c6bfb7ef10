//! Proves that inputs are legal under their statement, down to the layout of their lines.

use crate::Solution;
use std::ops::RangeInclusive;

/// What is illegal about an input, if anything.
pub type Verdict<T = ()> = Result<T, String>;

pub fn require(holds: bool, rule: &str) -> Verdict {
    holds
        .then_some(())
        .ok_or(format!("it breaks the rule: {rule}"))
}

/// The unread lines of an input.
pub struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    pub fn line(&mut self) -> Verdict<&'a str> {
        let (line, rest) = self
            .0
            .split_once('\n')
            .ok_or("a line or its end is missing")?;
        self.0 = rest;
        Ok(line)
    }

    /// A line of `count` plain numbers with single spaces between them.
    pub fn list(&mut self, count: usize, range: RangeInclusive<usize>) -> Verdict<Vec<usize>> {
        let number = |token: &str| {
            let plain = token
                .parse()
                .ok()
                .filter(|number: &usize| number.to_string() == token);
            plain
                .filter(|number| range.contains(number))
                .ok_or(format!("{token:?} is not in {range:?}"))
        };
        let numbers: Vec<usize> = self
            .line()?
            .split(' ')
            .map(number)
            .collect::<Verdict<_>>()?;
        require(
            numbers.len() == count,
            &format!("{count} numbers on the line"),
        )?;
        Ok(numbers)
    }

    pub fn pair(&mut self, range: RangeInclusive<usize>) -> Verdict<(usize, usize)> {
        self.list(2, range).map(|pair| (pair[0], pair[1]))
    }
}

fn validate(input: &str, statement: fn(&mut Lines<'_>) -> Verdict) -> Verdict {
    let mut lines = Lines(input);
    statement(&mut lines)?;
    require(lines.0.is_empty(), "nothing after the last line")
}

impl Solution {
    /// A stored case is legal unless its name says that it is not, and then it must not be.
    pub fn assert_stored_cases_are_legal(&self, statement: fn(&mut Lines<'_>) -> Verdict) {
        let mut checked = 0;
        for entry in walkdir::WalkDir::new(self.cases()) {
            let path = entry.unwrap().into_path();
            let name = path
                .strip_prefix(self.cases())
                .unwrap()
                .to_string_lossy()
                .to_lowercase();
            if name.ends_with(".in")
                || name.ends_with(".in.txt")
                || (name.contains("input") && name.ends_with(".txt"))
            {
                let verdict = validate(&crate::text(&std::fs::read(&path).unwrap()), statement);
                let is_beyond = name.contains("beyond-statement-");
                assert_eq!(verdict.is_err(), is_beyond, "{name}: {verdict:?}");
                checked += 1;
            }
        }
        assert!(checked > 0);
    }

    /// The generator's inputs are legal, and the solution answers them as the brute force does.
    pub fn assert_random_inputs_pass(&self, statement: fn(&mut Lines<'_>) -> Verdict) {
        let inputs: Vec<String> = self.random_inputs().collect();
        for input in &inputs {
            assert_eq!(validate(input, statement), Ok(()), "{input}");
        }
        self.assert_agrees_with_brute_force(&inputs);
    }
}
