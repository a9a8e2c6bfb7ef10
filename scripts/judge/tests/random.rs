//! `--random`, on a problem whose answer is its input.
#![cfg(unix)]

use testkit::{Scratch, Seen, Tool};

const JUDGE: Tool = Tool(env!("CARGO_BIN_EXE_bfs-judge"));

const GENERATOR: &str = r#"fn main() {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|text| text.parse().unwrap()).collect();
    println!("{}", format!("{} ", numbers[0] % 10).repeat(numbers[1]));
}"#;
const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_failure_is_small_saved_and_replayed_by_its_seed() {
    let scratch = Scratch::workspace();
    scratch.problem("echo", ECHO);
    scratch.sample("echo", "1", "1");
    let run = |more: &[&str]| scratch.run(JUDGE, &[&["echo", "--random", "200"], more].concat());
    run(&[]).expect(
        1,
        &[
            "FAIL",
            "examples/echo-generator.rs",
            "examples/echo-brute-force.rs",
            "`fastrand.workspace = true` under [dev-dependencies]",
        ],
    );

    scratch.write("crates/echo/examples/echo-generator.rs", GENERATOR);
    scratch.write("crates/echo/examples/echo-brute-force.rs", ECHO);
    let seen = run(&[]).expect(0, &["100/200", "200 random inputs", "201 passed, 0 failed"]);
    let seed_of = |seen: &Seen| {
        seen.out
            .split("--seed ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    let shown = ["WA", "echo/random", "failures.md", " 1 failed"];
    let first = run(&["--cmd", "tee -a first | tr 7 8"]).expect(1, &shown);
    assert_ne!(seed_of(&first), seed_of(&seen));
    run(&["--cmd", "tee -a again | tr 7 8", "--seed", &seed_of(&first)]).expect(1, &[]);
    assert_eq!(scratch.read("first"), scratch.read("again"));

    run(&["--cmd", "tr 7 8", "--seed", "5"]).expect(1, &["seed-5.in\n7 \n", "seed-5.out\n7 \n"]);
    assert_eq!(scratch.read("built/random/echo/seed-5.in"), "7 \n");
}

fn workspace_with(generator: &str, brute_force: &str) -> Scratch {
    let scratch = Scratch::workspace();
    scratch.problem("echo", ECHO);
    scratch.sample("echo", "1", "1");
    scratch.write("crates/echo/examples/echo-generator.rs", generator);
    scratch.write("crates/echo/examples/echo-brute-force.rs", brute_force);
    scratch
}

/// The program under test fails on inputs of three numbers or more.
fn with_helpers(generator: &str, brute_force: &str) -> (Scratch, Seen) {
    let scratch = workspace_with(generator, brute_force);
    let program = "cut -c 1-4 | tee -a seen; [ $(wc -l <seen) -lt 4 ] || touch found";
    let seen = scratch.run(
        JUDGE,
        &["echo", "--random", "100", "--seed", "5", "--cmd", program],
    );
    (scratch, seen)
}

#[test]
fn a_failure_outlasts_a_crash_in_the_search_for_a_shorter_one() {
    let crash = r#"fn main() { assert!(!std::path::Path::new("found").exists(), "too late");"#;
    let crashing = |source: &str| source.replace("fn main() {", crash);
    for (generator, brute_force, shown) in [
        (&*crashing(GENERATOR), ECHO, "its arguments were "),
        (GENERATOR, &*crashing(ECHO), "seed-5-not-judged.in"),
    ] {
        let (scratch, seen) = with_helpers(generator, brute_force);
        seen.expect(
            1,
            &["WA", "FAIL", "| too late", shown, "3 passed, 2 failed"],
        );
        let input = scratch.read("built/random/echo/seed-5.in");
        assert_eq!(input.split_whitespace().count(), 3);
        assert_eq!(scratch.read("built/random/echo/seed-5.out"), input);
    }
}

#[test]
fn the_input_that_crashes_the_brute_force_is_shown_and_saved() {
    let (scratch, seen) = with_helpers("fn main() { println!(\"4 2\") }", "fn main() { panic!() }");
    let fault = "FAIL echo: the brute force ended with exit code 101";
    seen.expect(1, &[fault, "not-judged.in\n4 2\n", "1 passed, 1 failed"]);
    assert_eq!(
        scratch.read("built/random/echo/seed-5-not-judged.in"),
        "4 2\n"
    );
}

#[test]
fn the_solution_and_both_helpers_are_release_builds() {
    let checked = |source: &str| source.replace("main() {", "main() { debug_assert!(false);");
    let scratch = workspace_with(&checked(GENERATOR), &checked(ECHO));
    scratch.problem("echo", &checked(ECHO));
    let seen = scratch.run(JUDGE, &["echo", "--random", "1"]);
    seen.expect(0, &["2 passed"]);
}

#[test]
fn a_generator_must_print_something() {
    let (_, seen) = with_helpers("fn main() {}", ECHO);
    seen.expect(1, &["FAIL echo: the generator printed nothing"]);
}

#[test]
fn sizes_go_from_small_to_large_in_a_run_of_any_length() {
    let scratch = workspace_with(GENERATOR, ECHO);
    let sizes = |count: &str| {
        let program = format!("tee -a {count}");
        let call = ["echo", "--random", count, "--seed", "5", "--cmd", &program];
        assert!(!scratch
            .run(JUDGE, &call)
            .expect(0, &[])
            .out
            .contains("note"));
        let inputs = scratch.read(count);
        let after_the_sample = inputs[1..].lines();
        Vec::from_iter(after_the_sample.map(|input| input.split_whitespace().count()))
    };
    assert_eq!(sizes("1"), [1]);
    assert_eq!(sizes("2"), [1, 100]);
    assert_eq!(sizes("10"), [1, 12, 23, 34, 45, 56, 67, 78, 89, 100]);
    assert!(sizes("150").is_sorted());
}

#[test]
fn inputs_that_are_alike_get_a_note() {
    for (printed, alike, ignored) in [
        ("7", Some("only 1 different in 40"), true),
        ("numbers[0] % 3", Some("only 3 different in 40"), false),
        ("numbers[1]", None, true),
    ] {
        let generator = GENERATOR.replace(
            r#"format!("{} ", numbers[0] % 10).repeat(numbers[1])"#,
            printed,
        );
        let call = ["echo", "--random", "40", "--seed", "5"];
        let seen = workspace_with(&generator, ECHO).run(JUDGE, &call);
        let out = seen.expect(0, alike.as_slice()).out;
        assert_eq!(out.contains("mostly alike"), alike.is_some(), "{out}");
        assert_eq!(out.contains("ignores its seed"), ignored, "{out}");
    }
}

#[test]
fn a_generator_that_cannot_be_replayed_gets_a_note_on_any_run() {
    let fresh = "std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)";
    let in_large_inputs = format!("if numbers[1] > 90 {{ {fresh} }} else {{ numbers[0] as u64 }}");
    for (number, is_fresh) in [
        (fresh, true),
        (&in_large_inputs, true),
        ("numbers[0]", false),
    ] {
        let scratch = workspace_with(&GENERATOR.replace("numbers[0] % 10", number), ECHO);
        for (program, code) in [("cat", 0), ("echo 1", 1)] {
            let seen = scratch.run(JUDGE, &["echo", "--random", "2", "--cmd", program]);
            let out = seen.expect(code, &[]).out;
            assert_eq!(out.contains("cannot be replayed"), is_fresh, "{out}");
        }
    }
}

#[test]
fn a_failure_is_announced_before_the_search_for_a_shorter_one() {
    let scratch = workspace_with(GENERATOR, ECHO);
    // It fails on three numbers or more, and keeps what the user had been told at each of its runs.
    let program = "cut -c 1-4; echo run $(cat said) >>told";
    let line = format!(r#""$0" echo --random 2 --seed 5 --cmd '{program}' 2>said"#);
    let seen = scratch.run_command(&mut JUDGE.in_a_shell(&line));
    seen.expect(1, &["WA"]);
    let told = scratch.read("told");
    // The sample and the two inputs come first.
    let first_try = told.lines().nth(3).unwrap();
    let (_, notice) = first_try
        .split_once("An input failed, and is saved as ")
        .expect(&told);
    assert!(
        notice.contains("built/random/echo/seed-5.in Looking for a shorter one"),
        "{told}"
    );
    let said = scratch.read("said");
    assert!(said.contains("  1/2\n"), "{said}");
    assert!(said.ends_with("  shorter input, try 200/200\n"), "{said}");
    let input = scratch.read("built/random/echo/seed-5.in");
    assert_eq!(input.split_whitespace().count(), 3);
    assert_eq!(scratch.read("built/random/echo/seed-5.out"), input);
}

#[test]
fn a_run_that_is_ended_in_that_search_leaves_the_input_and_its_answer() {
    let scratch = workspace_with(GENERATOR, ECHO);
    // It fails on the input of 100 numbers, and then ends the script in its next run.
    // Not by SIGINT, which a test that runs in the background may have been told to ignore.
    let program = "if [ -e failed ]; then kill $(cat id); exit; fi
        tee input | cut -c 1-4; [ $(wc -w <input) -lt 100 ] || cp input failed";
    scratch.write("program", program);
    let line = r#"echo $$ >id; exec "$0" echo --random 2 --seed 5 --cmd "sh program""#;
    let seen = scratch.run_command(&mut JUDGE.in_a_shell(line));
    assert_eq!(seen.code, None, "{}", seen.out);
    for file in ["seed-5.in", "seed-5.out"] {
        let saved = scratch.read(&format!("built/random/echo/{file}"));
        assert_eq!(saved, scratch.read("failed"));
    }
}

#[test]
fn a_helper_with_the_exact_name_comes_first() {
    let scratch = workspace_with(GENERATOR, ECHO);
    for name in ["big-generator", "a-brute-force", "z-generator"] {
        let path = format!("crates/echo/examples/{name}.rs");
        scratch.write(path, r#"fn main() { panic!("the other one") }"#);
    }
    let run = || scratch.run(JUDGE, &["echo", "--random", "3"]);
    run().expect(0, &["3 random inputs"]);
    std::fs::remove_file(scratch.path("crates/echo/examples/echo-generator.rs")).unwrap();
    run().expect(1, &["the other one"]);
}

#[test]
fn a_copied_generator_that_lacks_fastrand_gets_the_line_to_add() {
    let ours = include_str!("../../../crates/boj-12851/examples/boj-12851-generator.rs");
    let scratch = workspace_with(ours, ECHO);
    // Cargo has the crate already, but would ask the registry about a new dependency.
    scratch.write(".cargo/config.toml", "net.offline = true");
    let run = || scratch.run(JUDGE, &["echo", "--random", "3"]);
    run().expect(1, &["build error", "`fastrand.workspace = true`"]);
    let lines = "[dev-dependencies]\nfastrand.workspace = true\n";
    scratch.append("crates/echo/Cargo.toml", lines);
    run().expect(0, &["3 random inputs"]);
}

#[test]
#[ignore = "slow: it makes release builds, and judges large inputs"]
fn two_hundred_inputs_catch_mistakes_that_only_large_ones_show() {
    let plain = include_str!("../../../crates/boj-12851/examples/boj-12851-plain.rs");
    let scratch = Scratch::new();
    scratch.write("sample.in", "5 17");
    scratch.write("sample.out", "4\n2");
    for (right, mistake) in [
        ("(seconds, ways[k])", "(seconds, ways[k].min(4))"),
        ("2 * n.max(k);", "99_999;"),
    ] {
        scratch.write("mine.rs", plain.replace(right, mistake));
        for seed in ["1", "2", "3"] {
            let call = [
                "12851", "--cases", ".", "--cmd", "mine.rs", "--random", "200",
            ];
            let seen = scratch.run(JUDGE, &[&call[..], &["--seed", seed]].concat());
            seen.expect(1, &["boj-12851/random", " 1 failed"]);
        }
    }
}
