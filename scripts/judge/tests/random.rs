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
    let first =
        run(&["--cmd", "tee -a first | tr 7 8"]).expect(1, &["WA", "echo/random", " 1 failed"]);
    assert_ne!(seed_of(&first), seed_of(&seen));
    run(&["--cmd", "tee -a again | tr 7 8", "--seed", &seed_of(&first)]).expect(1, &[]);
    assert_eq!(scratch.read("first"), scratch.read("again"));

    run(&["--cmd", "tr 7 8", "--seed", "5"]).expect(1, &["seed-5.in\n7 \n", "seed-5.out\n7 \n"]);
    assert_eq!(scratch.read("built/random/echo/seed-5.in"), "7 \n");
}

/// The program under test fails on inputs of three numbers or more.
fn with_helpers(generator: &str, brute_force: &str) -> (Scratch, Seen) {
    let scratch = Scratch::workspace();
    scratch.problem("echo", ECHO);
    scratch.sample("echo", "1", "1");
    scratch.write("crates/echo/examples/echo-generator.rs", generator);
    scratch.write("crates/echo/examples/echo-brute-force.rs", brute_force);
    let program = "cut -c 1-4 | tee -a seen; [ $(wc -l <seen) -lt 4 ] || touch found";
    let seen = scratch.run(
        JUDGE,
        &["echo", "--random", "9", "--seed", "5", "--cmd", program],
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
fn a_generator_must_print_something() {
    let (_, seen) = with_helpers("fn main() {}", ECHO);
    seen.expect(1, &["FAIL echo: the generator printed nothing"]);
}
