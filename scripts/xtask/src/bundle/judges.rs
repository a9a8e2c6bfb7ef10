//! What the judges take. `scripts/README.md` has the sources of these facts.

use itertools::Itertools;

/// Each one's name, edition, and source limit in bytes.
const JUDGES: [(&str, &str, usize); 6] = [
    ("Baekjoon", "2021", usize::MAX),
    ("Codeforces", "2024", 64_000),
    ("CSES", "2021", 128_000),
    ("Kattis", "2021", 128 << 10),
    ("AtCoder", "2024", 512 << 10),
    ("Library Checker", "2024", 1 << 20),
];

pub fn with_edition(wanted: &str) -> String {
    let judges = JUDGES.iter().filter(|(_, edition, _)| *edition == wanted);
    judges.map(|(name, ..)| name).join(", ")
}

pub fn with_a_limit_below(bytes: usize) -> String {
    let judges = JUDGES.iter().filter(|(.., limit)| *limit < bytes);
    judges
        .map(|(name, _, limit)| format!("{name} ({limit})"))
        .join(", ")
}
