//! The cases under `testcases/`, whoever stored them.

use crate::ours::{self, Owner};
use crate::pairing::pairs;
use crate::{files, Solution};

pub(crate) struct StoredCase {
    pub name: String,
    pub owner: Owner,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// The text without what the test script lets pass: a byte order mark, the style of the line ends,
/// trailing spaces and trailing blank lines.
pub(crate) fn tidy(saved: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(saved).0.replace("\r\n", "\n");
    let lines = text.trim_end().split(['\n', '\r']);
    lines
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

impl Solution {
    pub(crate) fn stored_cases(&self) -> Vec<StoredCase> {
        let folder = self.cases();
        let files = files::in_folder(&folder).unwrap();
        // A file that cannot be read is the test script's to report. Here it is an illegal input.
        let read = |file: usize| std::fs::read(&files[file].path).unwrap_or_default();
        let cases = Vec::from_iter(pairs(&files).into_iter().map(|pair| StoredCase {
            name: pair.name,
            owner: ours::owner(self.name, &files[pair.input].name),
            input: read(pair.input),
            answer: read(pair.answer),
        }));
        assert!(!cases.is_empty(), "no cases in {folder:?}");
        cases
    }
}
