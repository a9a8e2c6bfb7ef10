//! The four bundles, and what `bundle` and `new` refuse.

use testkit::{old_rustc, root, Scratch, Seen, Tool, OUR_PROBLEMS};

const XTASK: Tool = Tool(env!("CARGO_BIN_EXE_xtask"));

const PRINT_ONE: &str = "fn main() { println!(\"1\"); }\n";

fn assert_small_readable_and_portable(name: &str) -> String {
    let seen = XTASK.run(&["bundle", name, "--stdout"]).expect(0, &[]);
    let main = std::fs::read_to_string(root().join(format!("crates/{name}/src/main.rs")));
    assert_eq!(seen.err, "", "no warning, so both editions passed");
    let bundle = seen.out;
    let (comment, rest) = bundle.split_once('\n').unwrap();
    assert!(rest.starts_with(&main.unwrap()));
    let scratch = Scratch::new();
    scratch.write(format!("{name}.rs"), &bundle);
    let arguments = comment.strip_prefix("// Compile with: rustc ").unwrap();
    let mut rustc = std::process::Command::new("rustc");
    rustc
        .args(arguments.split(' '))
        .current_dir(scratch.path(""));
    assert_eq!(Seen::of(&mut rustc).expect(0, &[]).err, "");
    assert!(bundle.len() < 40_000, "{name} has {} bytes", bundle.len());
    assert!(bundle.contains("// proconio 0.5.0") && bundle.contains("Copyright 2019"));
    for terms in ["Permission is hereby granted", "Redistribution and use"] {
        assert_eq!(bundle.matches(terms).count(), 1, "{terms}");
    }
    // A line of the terms that ends early in mid-paragraph was wrapped twice.
    let terms = Vec::from_iter(bundle[bundle.find("// Terms for").unwrap()..].lines());
    for pair in terms.windows(2) {
        assert!(
            pair[0].len() > 40 || pair.iter().any(|line| line.len() <= 2),
            "{pair:?}"
        );
    }
    for unwanted in [root().to_str().unwrap(), ".cargo", "trace", "unsafe"] {
        assert!(!bundle.contains(unwanted), "{name} holds {unwanted}");
    }
    bundle
}

#[test]
fn the_largest_bundle_is_small_readable_and_portable() {
    assert_small_readable_and_portable("monster-maze");
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
fn all_our_bundles_are_small_and_compile_on_the_oldest_judge() {
    for name in OUR_PROBLEMS {
        old_rustc::assert_compiles(&assert_small_readable_and_portable(name));
    }
}

#[test]
#[ignore = "slow, and needs Rust 1.73"]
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
        .run(XTASK, &["bundle"])
        .expect(0, &["order.rs", "bytes", "2021 and 2024"]);
    let printed = second
        .run(XTASK, &["bundle", "--stdout"])
        .expect(0, &[])
        .out;
    assert_eq!(first.read("built/submit/order.rs"), printed);

    for compiler in [&[][..], &["--rustc", &old_rustc::path()]] {
        first
            .run(XTASK, &[&["bundle", "--keep-crates"], compiler].concat())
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
fn only_the_crates_own_edition_must_compile() {
    let scratch = Scratch::workspace();
    scratch.sample("one", "1", "1");
    let pattern = "fn main() { println!(\"{}\", [0, 5].iter().enumerate().max_by_key(|(_, &v)| v).unwrap().0); }";
    scratch.problem("one", pattern);
    let seen = scratch.run(XTASK, &["bundle"]).expect(
        0,
        &[
            "pass as edition 2021)",
            "rules out AtCoder, Library Checker;",
        ],
    );
    assert_eq!(seen.err.lines().count(), 2);

    scratch.problem(
        "one",
        "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"{n}\") } }",
    );
    scratch.write(
        "crates/one/Cargo.toml",
        scratch
            .read("crates/one/Cargo.toml")
            .replace("2021", "2024"),
    );
    scratch
        .run(XTASK, &["bundle"])
        .expect(0, &["pass as edition 2024)", "rules out CSES, Kattis;"]);
}

#[test]
fn an_edition_that_no_bundle_has_gets_a_warning() {
    let scratch = Scratch::workspace();
    scratch.problem("one", PRINT_ONE);
    scratch.sample("one", "1", "1");
    let manifest = scratch
        .read("crates/one/Cargo.toml")
        .replace("2021", "2018");
    scratch.write(
        "crates/one/Cargo.toml",
        manifest + "aid = { path = \"../aid\" }",
    );
    scratch.write(
        "crates/aid/Cargo.toml",
        "[package]\nname = \"aid\"\nedition = \"2015\"",
    );
    scratch.write("crates/aid/src/lib.rs", "");
    let shown = [
        "warning: one is of edition 2018",
        "warning: aid is of edition 2015",
        "one.rs",
    ];
    scratch.run(XTASK, &["bundle"]).expect(0, &shown);
}

#[cfg(target_os = "linux")]
#[test]
fn a_deep_recursion_and_a_checker_get_their_bundle() {
    let scratch = Scratch::workspace();
    let main = r#"use std::hint::black_box;
        fn down(top: usize) -> u32 {
            let slot = 0u8;
            let here = black_box(&slot) as *const u8 as usize;
            if top.saturating_sub(here) > 1_500_000 { 7 } else { black_box(down(top.max(here))) }
        }
        fn main() { println!("{}", down(0)); }"#;
    scratch.problem("deep", main);
    scratch.sample("deep", "1", "any number");
    scratch.setting("deep", r#"checker = "sh -c 'grep -q 7 \"$2\"' sh""#);
    // The recursion takes 1.5 MB: more than this shell gives, and less than a low hard limit allows.
    for (command, shown) in [("bundle", "1/1 cases pass"), ("test", "1 passed")] {
        let mut shell = XTASK.in_a_shell(&format!("ulimit -Ss 1024; \"$0\" {command}"));
        scratch.run_command(&mut shell).expect(0, &[shown]);
    }
}

#[test]
fn a_failed_bundle_advises_no_run_of_the_crate_and_is_given_up_like_one() {
    let scratch = Scratch::workspace();
    for number in 1..=5 {
        scratch.write(format!("testcases/one/{number}.in"), "1");
        scratch.write(format!("testcases/one/{number}.out"), "2");
    }
    for (main, seconds, ending) in [
        (
            PRINT_ONE,
            "= 20",
            "left out the details of 2 more failures\n",
        ),
        (
            "fn main() { loop {} }",
            "= 0.2",
            "after 3 cases over a limit, did not run 2 more cases\n",
        ),
    ] {
        scratch.problem("one", main);
        let manifest = scratch.read("crates/one/Cargo.toml");
        scratch.write("crates/one/Cargo.toml", manifest.replace("= 20", seconds));
        let err = scratch.run(XTASK, &["bundle"]).expect(1, &[ending]).err;
        assert!(!err.contains("test.sh"), "{err}");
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
            // It compiles in both editions, and means something else in the second.
            "macro_rules! m { ($e:expr) => { 2 }; (_) => { 1 } } fn main() { println!(\"{}\", m!(_)); }",
            &[],
            "it fails as edition 2024",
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
        let seen = scratch.run(XTASK, &[&["bundle", "one", "--stdout"], options].concat());
        assert_eq!(seen.expect(1, &["no bundle for one", cause]).out, "");
        assert_eq!(scratch.path("built/submit").read_dir().unwrap().count(), 0);
    }
    scratch.problem("caseless", PRINT_ONE);
    scratch
        .run(XTASK, &["bundle", "caseless"])
        .expect(1, &["no cases"]);
    scratch
        .run(XTASK, &["bundle", "--stdout"])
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
        scratch.run(XTASK, &["bundle"]).expect(1, &[cause]);
    }
}

#[test]
fn a_large_file_names_the_judges_that_refuse_it() {
    let scratch = Scratch::workspace();
    scratch.problem("large", &format!("// {}\n{PRINT_ONE}", "x".repeat(128_000)));
    scratch.sample("large", "1", "1");
    let seen = scratch
        .run(XTASK, &["bundle"])
        .expect(0, &["warning", "Codeforces", "CSES"]);
    assert!(!seen.err.contains("Kattis"));
}

#[test]
fn a_new_problem_works_once_it_has_a_sample() {
    let scratch = Scratch::workspace();
    scratch
        .run(XTASK, &["new", "my-next"])
        .expect(0, &["testcases/my-next/sample.in", "the source"]);
    scratch
        .run(XTASK, &["test"])
        .expect(1, &["my-next/sample", "empty"]);
    scratch
        .run(XTASK, &["trace", "next"])
        .expect(1, &["sample.in is empty"]);
    scratch.sample("my-next", "3 1\n1 3\n", "2\n");
    scratch
        .run(XTASK, &["test", "next"])
        .expect(0, &["1 passed, 0 failed"]);
    scratch
        .run(XTASK, &["trace", "my-next/"])
        .expect(0, &["queue", "Answer"]);
    assert_eq!(
        scratch
            .run(XTASK, &["bundle", "next"])
            .expect(0, &["my-next.rs"])
            .err,
        ""
    );
}

#[test]
fn new_refuses_a_bad_name_and_changes_nothing() {
    let scratch = Scratch::workspace();
    let main = "use itertools as _; fn main() {}";
    scratch.problem("a-b", main);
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
            .run(XTASK, &["new", name])
            .expect(2, &["cannot name a problem"]);
    }
    let count = |folder| scratch.path(folder).read_dir().unwrap().count();
    assert_eq!((count("crates"), count("testcases")), (2, 1));
    assert_eq!(scratch.read("crates/a-b/src/main.rs"), main);
}

#[test]
fn an_error_in_the_manifest_leaves_the_older_file() {
    let scratch = Scratch::workspace();
    scratch.problem("one", PRINT_ONE);
    scratch.setting("one", "title = 1");
    scratch.write("built/submit/one.rs", "older");
    scratch.run(XTASK, &["bundle"]).expect(1, &["Cargo.toml"]);
    assert_eq!(scratch.read("built/submit/one.rs"), "older");
}

#[test]
fn a_failure_beyond_the_statement_is_explained_once() {
    let scratch = Scratch::workspace();
    scratch.problem("one", "fn main() { println!(\"1\") }");
    scratch.sample("one", "1", "1");
    for number in 2..=6 {
        for ending in ["in", "out"] {
            let path = format!("testcases/one/beyond-statement-{number}.{ending}");
            scratch.write(path, number.to_string());
        }
    }
    // It fails last and within the statement, which must not take the advice away.
    scratch.write("testcases/one/last.in", "2");
    scratch.write("testcases/one/last.out", "2");
    let seen = scratch.run(XTASK, &["bundle"]);
    let err = seen.expect(1, &["no bundle", "cargo xtask new"]).err;
    assert_eq!(err.matches("no judge asks").count(), 1, "{err}");
}
