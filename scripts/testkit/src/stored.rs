//! The cases under `testcases/`, whoever stored them.

use crate::pairing::pairs;
use crate::Solution;

pub(crate) struct StoredCase {
    pub name: String,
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
        let is_visible =
            |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let walk = walkdir::WalkDir::new(&folder).follow_links(true);
        let entries = walk.into_iter().filter_entry(is_visible).flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let paths = Vec::from_iter(files.map(walkdir::DirEntry::into_path));
        let names = Vec::from_iter(paths.iter().map(|path| {
            let inside = path.strip_prefix(&folder).unwrap().to_string_lossy();
            inside.replace(std::path::MAIN_SEPARATOR, "/")
        }));
        let cases = Vec::from_iter(pairs(&names).into_iter().map(|pair| StoredCase {
            name: pair.name,
            input: std::fs::read(&paths[pair.input]).unwrap(),
            answer: std::fs::read(&paths[pair.answer]).unwrap(),
        }));
        assert!(!cases.is_empty(), "no cases in {folder:?}");
        cases
    }
}
