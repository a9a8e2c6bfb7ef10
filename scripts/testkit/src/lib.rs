//! What the tests share. It runs solutions and tools as programs, and links none of them.

mod examples;
pub mod input_rules;
mod legal;
pub mod old_rustc;
mod our_copy;
mod ours;
// Included, not linked: `cargo run --example` builds this crate, and should not wait for the judge.
#[path = "../../judge/src/cases/files.rs"]
mod files;
#[path = "../../judge/src/cases/pairing.rs"]
mod pairing;
mod scratch;
mod seen;
#[path = "../../judge/src/random/sizes.rs"]
mod sizes;
mod solution;
mod stored;

pub use legal::{require, validate_saved, Legal, Lines};
pub use our_copy::our_copy;
pub use ours::{case_files as our_case_files, PROBLEMS as OUR_PROBLEMS};
pub use scratch::Scratch;
pub use seen::{Seen, Tool};
pub use solution::{numbers, text, Solution};

use std::env;
use std::path::{Path, PathBuf};

/// Makes the tests of a problem's stored and random cases. Where a problem has two statements, the
/// first reader takes either, and the second is the one that our own cases keep to.
#[macro_export]
macro_rules! test_cases {
    ($statement:expr) => {
        $crate::test_cases!($statement, $statement);
    };
    ($any_statement:expr, $our_statement:expr) => {
        #[test]
        fn stored_cases_are_legal() {
            $crate::solution!().assert_stored_cases_are_legal($any_statement);
            $crate::solution!().assert_stored_cases_are_exact($our_statement);
        }

        #[test]
        fn agrees_with_brute_force() {
            $crate::solution!().assert_random_inputs_pass($our_statement);
        }

        #[test]
        fn the_plain_version_passes() {
            $crate::solution!().assert_plain_version_passes();
        }
    };
}

// Cargo does not rebuild the tests of a copied checkout, so no compiled-in path can be trusted.

/// The workspace's folder. Cargo runs a test in its package's.
pub fn root() -> PathBuf {
    let here = env::current_dir().unwrap();
    let mut folders = here.ancestors();
    let root = folders.find(|folder| folder.join("Cargo.lock").exists());
    root.expect("run the tests inside the workspace").into()
}

/// Where the binary is now that `env!("CARGO_BIN_EXE_..")` named when the test was compiled.
fn built(compiled_in: &str) -> PathBuf {
    let path = Path::new(compiled_in);
    let variable = format!("CARGO_BIN_EXE_{}", path.file_stem().unwrap().display());
    // An older Cargo does not say, and keeps binaries one folder above the tests.
    let above_the_test = || {
        let test = env::current_exe().unwrap();
        test.parent()
            .unwrap()
            .with_file_name(path.file_name().unwrap())
    };
    env::var_os(variable).map_or_else(above_the_test, PathBuf::from)
}
