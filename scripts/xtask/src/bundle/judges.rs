//! What the judges take, as in the table under "Judges" in `scripts/README.md`.

use itertools::Itertools;

/// Each one's name, the editions that it offers from 2021 on, and its source limit in bytes.
const JUDGES: [(&str, &[&str], usize); 6] = [
    ("Baekjoon", &["2021", "2024"], 512_000),
    ("Codeforces", &["2021", "2024"], 64_000),
    ("CSES", &["2021"], 128_000),
    ("Kattis", &["2021"], 128 << 10),
    ("AtCoder", &["2024"], 512 << 10),
    ("Library Checker", &["2024"], 1 << 20),
];

pub fn with_no_edition_but(only: &str) -> String {
    let judges = JUDGES.iter().filter(|(_, editions, _)| *editions == [only]);
    judges.map(|(name, ..)| name).join(", ")
}

pub fn with_a_limit_below(bytes: usize) -> String {
    let judges = JUDGES.iter().filter(|(.., limit)| *limit < bytes);
    judges
        .map(|(name, _, limit)| format!("{name} ({limit})"))
        .join(", ")
}
