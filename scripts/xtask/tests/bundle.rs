//! The four bundles, and what `bundle` and `new` refuse.

mod support;

use support::{root, xtask, Scratch};

const PRINT_ONE: &str = "fn main() { println!(\"1\"); }\n";

#[test]
fn our_bundles_are_small_readable_and_portable() {
    for name in ["bfs-order", "node-distance", "monster-maze", "boj-12851"] {
        let seen = xtask(&["bundle", name, "--stdout"]).expect(0, &[]);
        let main = std::fs::read_to_string(root().join(format!("crates/{name}/src/main.rs")));
        assert_eq!(seen.err, "");
        assert!(seen.out.starts_with(&main.unwrap()));
        assert!(
            seen.out.len() <= 40_000,
            "{name} has {} bytes",
            seen.out.len()
        );
        assert!(seen.out.contains("// proconio 0.5.0") && seen.out.contains("Copyright 2019"));
        for unwanted in [root().to_str().unwrap(), ".cargo", "trace", "unsafe"] {
            assert!(!seen.out.contains(unwanted), "{name} holds {unwanted}");
        }
        support::compile_with_oldest_rustc(&seen.out);
    }
}

#[test]
fn the_bytes_are_the_same_anywhere_and_crates_can_be_kept() {
    let [first, second] = [Scratch::workspace(), Scratch::workspace()].map(|scratch| {
        scratch.problem(
            "order",
            include_str!("../../../crates/bfs-order/src/main.rs"),
        );
        scratch.sample("order", "2 1\n1 2\n", "1\n2\n");
        scratch
    });
    first
        .xtask(&["bundle"])
        .expect(0, &["order.rs", "bytes", "2021 and 2024"]);
    let printed = second
        .xtask(&["bundle", "--stdout"])
        .expect(0, &["Permission is hereby"])
        .out;
    assert_eq!(first.read("built/submit/order.rs"), printed);

    let oldest = support::oldest_rustc().unwrap_or("rustc".into());
    for compiler in [&[][..], &["--rustc", &oldest]] {
        first
            .xtask(&[&["bundle", "--keep-crates"], compiler].concat())
            .expect(0, &["2021"]);
        let kept = first.read("built/submit/order.rs");
        assert!(
            kept.contains("mod common")
                && !kept.contains("mod proconio")
                && !kept.contains("mod itertools")
        );
    }
}

#[test]
fn a_failure_leaves_no_file_not_even_an_older_one() {
    let scratch = Scratch::workspace();
    scratch.sample("one", "1", "1");
    let failures: [(&str, &[&str], &str); 5] = [
        ("fn main() { println!(\"2\"); }", &[], "WA"),
        ("fn main() { typo }", &[], "build error"),
        (
            "fn main() { let gen = 1; println!(\"{}\", gen); }",
            &[],
            "edition 2024",
        ),
        (
            "fn main() { println!(\"{}\", env!(\"CARGO_PKG_NAME\").len() - 2); }",
            &[],
            "does not compile",
        ),
        (
            PRINT_ONE,
            &["--rustc", "no-such-rustc"],
            "cannot run \"no-such-rustc\"",
        ),
    ];
    for (main, options, cause) in failures {
        scratch.problem("one", main);
        scratch.write("built/submit/one.rs", "older");
        let seen = scratch.xtask(&[&["bundle", "one", "--stdout"], options].concat());
        assert_eq!(seen.expect(1, &["no bundle for one", cause]).out, "");
        assert_eq!(scratch.path("built/submit").read_dir().unwrap().count(), 0);
    }
    scratch.problem("caseless", PRINT_ONE);
    scratch
        .xtask(&["bundle", "caseless"])
        .expect(1, &["no cases"]);
    scratch
        .xtask(&["bundle", "--stdout"])
        .expect(2, &["exactly one problem"]);
}

#[test]
fn what_cannot_be_inlined_is_refused_by_name() {
    let scratch = Scratch::workspace();
    for (name, extra, file, cause) in [
        (
            "magic",
            "[lib]\nproc-macro = true",
            "unused.rs",
            "magic is a proc macro",
        ),
        ("scripted", "", "build.rs", "scripted has a build script"),
    ] {
        scratch.write(
            format!("crates/{name}/Cargo.toml"),
            format!("[package]\nname = {name:?}\n{extra}"),
        );
        scratch.write(format!("crates/{name}/src/lib.rs"), "");
        scratch.write(format!("crates/{name}/{file}"), "fn main() {}");
        scratch.problem("one", PRINT_ONE);
        scratch.sample("one", "1", "1");
        scratch.append(
            "crates/one/Cargo.toml",
            &format!("{name} = {{ path = \"../{name}\" }}"),
        );
        scratch.xtask(&["bundle"]).expect(1, &[cause]);
    }
}

#[test]
fn a_large_file_names_the_judges_that_refuse_it() {
    let scratch = Scratch::workspace();
    scratch.problem("large", &format!("// {}\n{PRINT_ONE}", "x".repeat(128_000)));
    scratch.sample("large", "1", "1");
    let seen = scratch
        .xtask(&["bundle"])
        .expect(0, &["warning", "Codeforces", "CSES"]);
    assert!(!seen.err.contains("Kattis"));
}

#[test]
fn a_new_problem_works_once_it_has_a_sample() {
    let scratch = Scratch::workspace();
    scratch
        .xtask(&["new", "my-next"])
        .expect(0, &["testcases/my-next/sample.in"]);
    scratch
        .xtask(&["test"])
        .expect(1, &["my-next/sample", "empty"]);
    scratch
        .xtask(&["trace", "next"])
        .expect(1, &["sample.in is empty"]);
    scratch.sample("my-next", "3 1\n1 3\n", "2\n");
    scratch
        .xtask(&["test", "next"])
        .expect(0, &["1 passed, 0 failed"]);
    scratch
        .xtask(&["trace", "next"])
        .expect(0, &["queue", "Answer"]);
    assert_eq!(
        scratch
            .xtask(&["bundle", "next"])
            .expect(0, &["my-next.rs"])
            .err,
        ""
    );
}

#[test]
fn new_refuses_a_bad_name_and_changes_nothing() {
    let scratch = Scratch::workspace();
    scratch.problem("a-b", PRINT_ONE);
    scratch.sample("mine", "1", "1");
    for name in [
        "a-b",
        "A_b",
        "mine",
        "common",
        "bfs-common",
        "itertools",
        "1697",
        "a b",
        "../a",
        "미로",
        "",
        "fn",
        "test",
        "build",
    ] {
        scratch
            .xtask(&["new", name])
            .expect(2, &["cannot name a problem"]);
    }
    let count = |folder| scratch.path(folder).read_dir().unwrap().count();
    assert_eq!((count("crates"), count("testcases")), (2, 1));
    assert_eq!(scratch.read("crates/a-b/src/main.rs"), PRINT_ONE);
}
