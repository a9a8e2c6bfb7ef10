//! A test that fails on a fresh seed says how to get the same inputs again.

use std::process::Command;
use testkit::{require, Seen, Solution};

/// Only its generator and its brute force are run.
const SOLUTION: Solution = Solution {
    name: "node-distance",
    binary: "node-distance",
};
const IS_REHEARSAL: &str = "REHEARSE_A_FAILURE";

/// It runs itself as the failing test, under a statement that no input meets.
#[test]
fn a_failure_prints_the_seed_that_replays_it() {
    if std::env::var_os(IS_REHEARSAL).is_some() {
        return SOLUTION.assert_random_inputs_pass(|_| require(false, "none"));
    }
    let fail = |settings: &str| {
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.env(IS_REHEARSAL, "").env_remove("PROPTEST_RNG_SEED");
        test.envs(settings.split(' ').filter_map(|one| one.split_once('=')));
        let seen = Seen::of(test.env("RUST_BACKTRACE", "0")).expect(101, &[]);
        let all = seen.out + &seen.err;
        let between = |start, end| {
            let rest = all.split_once(start).expect(&all).1;
            rest.split(end).next().unwrap().to_owned()
        };
        (between("to replay: ", "\n"), between("failed: ", "left:"))
    };
    let (settings, input) = fail("PROPTEST_CASES=3");
    assert!(settings.starts_with("PROPTEST_CASES=3 PROPTEST_RNG_SEED="));
    assert_eq!(fail(&settings), (settings.clone(), input));
    assert_ne!(fail("PROPTEST_CASES=3").0, settings);
}
