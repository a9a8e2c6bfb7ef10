//! No two parts of the judge import each other.

use std::fs;
use walkdir::WalkDir;

/// Each may use only those before it.
const PARTS: &str = "terminal exit run cases workspace building judging reporting random script";

/// What the code takes from the crate's root, in a module that lies so many levels below it.
fn parts_used(code: &str, depth: usize) -> Vec<&str> {
    let (outside, tests) = code.split_once("mod tests {").unwrap_or((code, ""));
    let mut parts = Vec::new();
    for (code, depth) in [(outside, depth), (tests, depth + 1)] {
        for root in ["crate::", &"super::".repeat(depth)] {
            let paths = code.split(root).skip(1);
            parts.extend(paths.map(|path| path.split([':', ';']).next().unwrap()));
        }
    }
    parts
}

#[test]
fn a_path_through_super_counts_once_it_reaches_the_root() {
    let code = "use crate::run; use super::Job; use super::super::script::Options;
        mod tests { use super::super::Limits; use super::super::super::random; }";
    assert_eq!(parts_used(code, 2), ["run", "script", "random"]);
}

#[test]
fn imports_run_one_way() {
    let source = testkit::root().join("scripts/judge/src");
    let rank = |part: &str| PARTS.split(' ').position(|one| one == part).expect(part);
    let mut checked = 0;
    for path in WalkDir::new(&source)
        .into_iter()
        .map(|it| it.unwrap().into_path())
    {
        let inside = path.strip_prefix(&source).unwrap().with_extension("");
        let Ok(code) = fs::read_to_string(&path) else {
            continue;
        };
        let depth = inside.iter().filter(|name| *name != "mod").count();
        for used in parts_used(&code, depth) {
            let user = inside.iter().next().unwrap().to_str().unwrap();
            assert!(rank(used) <= rank(user), "{path:?} imports {used}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
