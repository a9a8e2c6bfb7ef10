//! Tests with the programs in a problem's `examples/`: generator, brute force and plain version.

use crate::legal::{validate, Statement};
use crate::ours::Owner;
use crate::pairing::is_beyond_statement;
use crate::solution::{assert_prints, run, text};
use crate::stored::tidy;
use crate::{root, sizes, Seen, Solution};
use std::path::PathBuf;
use std::process::Command;

impl Solution {
    /// The generator's inputs are legal, and the solution answers them as the brute force does.
    pub fn assert_random_inputs_pass(&self, statement: Statement) {
        for (input, answer) in self.random_cases() {
            assert_eq!(validate(&input, statement), Ok(()), "{input}");
            self.assert_answers(input, &answer);
        }
    }

    /// The plain version answers the legal stored cases and random ones, with LF and with CRLF.
    pub fn assert_plain_version_passes(&self) {
        let plain = self.example("plain");
        let stored = self.stored_cases().into_iter();
        let stored = stored.filter(|case| case.owner != Owner::UserInOurProblem);
        let legal = stored.filter(|case| !is_beyond_statement(&case.name));
        let legal = legal.map(|case| (tidy(&case.input), tidy(&case.answer)));
        for (input, answer) in legal.chain(self.random_cases()) {
            for line_end in ["\n", "\r\n"] {
                assert_prints(&plain, input.replace('\n', line_end).as_bytes(), &answer);
            }
        }
    }

    /// Builds `examples/NAME-ROLE.rs` beside the solution, as `cargo test --test ..` does not.
    fn example(&self, role: &str) -> PathBuf {
        let (name, solution) = (format!("{}-{role}", self.name), self.program());
        let folder = solution.parent().unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["rustc", "--package", self.name, "--example", &name]);
        cargo.args(folder.ends_with("release").then_some("--release"));
        cargo.arg("--target-dir").arg(folder.parent().unwrap());
        // Optimised, so that a brute force is quick at the statement's limits.
        cargo.args(["--", "-Copt-level=2", "-Coverflow-checks=on"]);
        Seen::of(cargo.current_dir(root())).expect(0, &[]);
        folder.join("examples").join(name)
    }

    /// Inputs of the generator, from small to large, as `--random COUNT --seed SEED` judges them.
    pub fn random_inputs(&self, count: u64, seed: u64) -> impl Iterator<Item = String> {
        let (generator, mut seeds) = (self.example("generator"), fastrand::Rng::with_seed(seed));
        sizes::rising(count).map(move |size| {
            let arguments = [seeds.u32(..).to_string(), size.to_string()];
            let seen = Seen::of(Command::new(&generator).args(arguments));
            seen.expect(0, &[]).out
        })
    }

    /// 200 inputs from a fixed seed, with the brute force's answers. `PROPTEST_CASES` asks for
    /// another number, from a fresh seed unless `PROPTEST_RNG_SEED` names one.
    fn random_cases(&self) -> impl Iterator<Item = (String, String)> {
        let setting = |name| Some(std::env::var(name).ok()?.parse::<u64>().expect(name));
        let count = setting("PROPTEST_CASES");
        let seed = setting("PROPTEST_RNG_SEED").or(count.map(|_| fastrand::u64(..)));
        let (count, seed) = (count.unwrap_or(200), seed.unwrap_or(12851));
        // Only a test that fails shows what it printed.
        println!("to replay: PROPTEST_CASES={count} PROPTEST_RNG_SEED={seed}");
        let brute_force = self.example("brute-force");
        let inputs = self.random_inputs(count, seed);
        inputs.map(move |input| {
            let answer = run(&brute_force, input.as_bytes());
            assert!(answer.status.success(), "{input}{}", text(&answer.stderr));
            (input, text(&answer.stdout))
        })
    }
}
