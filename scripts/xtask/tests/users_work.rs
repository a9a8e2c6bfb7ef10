//! What a user adds to the workspace fails none of our tests.

use std::process::Command;
use testkit::{our_copy, root, Scratch, Seen};

const PAGE: &str = "# 내 풀이
[Next](../unwritten/README.md), and [above](#내-풀이-2).

| trap | input | answer | case |
|---|---|---|---|
| mine | `1` | 1 | [sample](../../testcases/my-maze/sample.in) |

```console
$ cargo xtask trace my-maze
…
```
";

#[test]
#[ignore = "slow, and needs Rust 1.73 and a network"]
fn our_tests_pass_beside_a_users_crates_pages_and_cases() {
    let scratch = Scratch::new();
    for path in [
        "Cargo.toml",
        "Cargo.lock",
        ".cargo",
        "crates",
        "scripts",
        "testcases",
    ] {
        scratch.copy(&our_copy().join(path), path.as_ref());
    }
    for path in [
        "README.md",
        "scripts/README.md",
        "scripts/failures.md",
        "scripts/checked.md",
        "scripts/your-own-program.md",
    ] {
        scratch.copy(&root().join(path), path.as_ref());
    }
    // Both names make a part of one of ours ambiguous. One is wrong, and one has no limits.
    scratch.problem("my-maze", "fn main() {}");
    scratch.sample("my-maze", "1", "1");
    scratch.write("crates/my-maze/README.md", PAGE);
    scratch.write("crates/my-maze/sample.svg", "<svg/>");
    let plain = format!("fn main() {{\n{}}}\n", "println!();\n".repeat(49));
    scratch.write("crates/my-maze/examples/my-maze-plain.rs", plain);
    scratch.write("crates/12851/src/main.rs", "fn main() {}");
    let manifest = "[package]\nname = \"my-12851\"\nedition = \"2024\"\n[package.metadata.problem]";
    scratch.write("crates/12851/Cargo.toml", manifest);
    scratch.sample("no-crate-yet", "1", "1");
    scratch.write("crates/boj-12851/most-ways.svg", "<svg/>");
    for (name, input, answer) in [
        ("crlf", "5 17\r\n", "4\r\n2\r\n"),
        ("wrong", "5 17\n", "0\n0\n"),
        ("huge", "0 1000000\n", ""),
        ("beyond-statement-but-legal", "0 0\n", "0\n1\n"),
    ] {
        scratch.write(format!("testcases/boj-12851/{name}.in"), input);
        scratch.write(format!("testcases/boj-12851/{name}.out"), answer);
    }

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--workspace", "--target-dir", "target"]);
    for test in ["cases", "old_rust", "pages", "selection", "stress"] {
        cargo.args(["--test", test]);
    }
    cargo.args(["--", "--include-ignored", "--skip", "brute_force"]);
    let warning = "warning: the case \"huge\" of boj-12851 is not legal";
    Seen::of(cargo.current_dir(scratch.path("")))
        .expect(0, &[warning, "every_stored_case_passes ... ok"]);
}
