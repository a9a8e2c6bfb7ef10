//! What each judge asks of a Java file.

use crate::workspace::Problem;
use itertools::Itertools;

pub struct Judge {
    /// As a problem's `source` or name may spell it, in small letters.
    names: &'static [&'static str],
    /// The class that it starts.
    pub class: &'static str,
    /// `None` if that is not confirmed.
    pub newest_java: Option<NewestJava>,
}

#[derive(Clone, Copy)]
pub struct NewestJava {
    pub version: u16,
    pub remark: &'static str,
}

pub static JUDGES: [Judge; 2] = [
    Judge {
        names: &["baekjoon", "boj", "백준", "acmicpc"],
        class: "Main",
        newest_java: Some(NewestJava {
            version: 15,
            remark: "That is Baekjoon's newest version, but it dates from before the closure in \
                April 2026: check the list of languages there.",
        }),
    },
    Judge {
        names: &["sw expert academy", "swea", "swexpertacademy"],
        class: "Solution",
        newest_java: None,
    },
];

pub fn of(problem: &Problem) -> Option<&'static Judge> {
    named_in(&problem.source).or_else(|| named_in(&problem.name))
}

/// The judge that this text names, unless it names none or several.
fn named_in(source: &str) -> Option<&'static Judge> {
    let words = source.split(|letter: char| !letter.is_alphabetic());
    let text = format!(" {} ", words.format(" ")).to_lowercase();
    let is_named = |name: &&str| text.contains(&format!(" {name} "));
    let named = JUDGES
        .iter()
        .filter(|judge| judge.names.iter().any(is_named));
    named.exactly_one().ok()
}

#[test]
fn a_source_names_its_judge_as_people_write_it() {
    for (source, class) in [
        ("Baekjoon 1697", Some("Main")),
        ("a book, and BOJ2178", Some("Main")),
        ("백준 1697번", Some("Main")),
        ("https://www.acmicpc.net/problem/1697", Some("Main")),
        ("SW Expert Academy 5102", Some("Solution")),
        ("[SWEA] 5102", Some("Solution")),
        ("https://swexpertacademy.com/", Some("Solution")),
        ("Bojan's Sweater", None),
        ("BOJ 1697 or SWEA 5102", None),
        ("", None),
    ] {
        assert_eq!(named_in(source).map(|judge| judge.class), class, "{source}");
    }
}
