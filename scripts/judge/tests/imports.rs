//! No two parts of the judge import each other.

use std::fs;
use walkdir::WalkDir;

/// Each may use only those before it.
const PARTS: &str = "terminal exit run cases workspace building judging reporting random script";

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
        for rest in code.split("crate::").skip(1) {
            let user = inside.iter().next().unwrap().to_str().unwrap();
            let used = rest.split([':', ';']).next().unwrap();
            assert!(rank(used) <= rank(user), "{path:?} imports {used}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
