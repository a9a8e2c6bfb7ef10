//! Tests with the generator and the brute force that `scripts/test.sh --random` uses.

use crate::solution::{run, text};
use crate::{root, Seen, Solution};
use std::path::{Path, PathBuf};
use std::process::Command;

impl Solution {
    /// Builds `examples/NAME-ROLE.rs` beside the solution, as `cargo test --test ..` does not.
    fn example(&self, role: &str) -> PathBuf {
        let (name, folder) = (
            format!("{}-{role}", self.name),
            Path::new(self.binary).parent().unwrap(),
        );
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--package", self.name, "--example", &name]);
        cargo.args(folder.ends_with("release").then_some("--release"));
        cargo.arg("--target-dir").arg(folder.parent().unwrap());
        Seen::of(cargo.current_dir(root())).expect(0, &[]);
        folder.join("examples").join(name)
    }

    /// 200 inputs from a fixed seed. `PROPTEST_CASES` asks for another number, from a fresh seed
    /// unless `PROPTEST_RNG_SEED` names one.
    pub(crate) fn random_inputs(&self) -> impl Iterator<Item = String> {
        let setting = |name| Some(std::env::var(name).ok()?.parse::<u64>().expect(name));
        let count = setting("PROPTEST_CASES");
        let seed = setting("PROPTEST_RNG_SEED").or(count.map(|_| fastrand::u64(..)));
        let (generator, mut seeds) = (
            self.example("generator"),
            fastrand::Rng::with_seed(seed.unwrap_or(12851)),
        );
        (0..count.unwrap_or(200)).map(move |index| {
            let arguments = [seeds.u32(..).to_string(), (index % 100 + 1).to_string()];
            Seen::of(Command::new(&generator).args(arguments))
                .expect(0, &[])
                .out
        })
    }

    pub(crate) fn assert_agrees_with_brute_force(&self, inputs: &[String]) {
        let brute_force = self.example("brute-force");
        for input in inputs {
            let answer = run(&mut Command::new(&brute_force), input.as_bytes());
            assert!(answer.status.success(), "{}", text(&answer.stderr));
            self.assert_answers(input, &text(&answer.stdout));
        }
    }
}
