//! A source file as the `--cmd`: one in Rust is compiled, and any other gets advice.

use crate::compiled::Compiled;
use crate::{bare_rustc, files};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

const OTHER_LANGUAGES: [&str; 13] = [
    "c", "cc", "cpp", "cs", "cxx", "go", "java", "js", "kt", "py", "rb", "swift", "ts",
];

/// Compiles with Baekjoon's flags. The compiler's messages go to standard error.
pub fn compile(source: &Path, target: &Path) -> Result<Compiled> {
    let compiled = Compiled::empty(target)?;
    let mut rustc = bare_rustc::command(&bare_rustc::usual());
    // Not every file's name is a crate's, and rustc takes a leading `-` or `@` for an option.
    rustc.args(["--edition", "2021", "-O", "--crate-name", "main"]);
    rustc.arg(Path::new(".").join(source));
    rustc.arg("-o").arg(compiled.binary());
    let status = rustc.stdin(Stdio::null()).status();
    ensure!(
        status.context("cannot run rustc")?.success(),
        "build error\n{} is compiled as edition 2021, on std alone. For crates, use `cargo xtask new practice`; \
         for edition 2024, see \"Your own program\" in scripts/README.md.",
        source.display()
    );
    Ok(compiled)
}

/// The Rust file whose path is the whole command, unless the shell would run a program by it.
pub fn rust_file(command: &str) -> Option<PathBuf> {
    let paths = [PathBuf::from(command), typed_path(command)];
    let mut files = paths.into_iter().filter(|path| path.is_file());
    let path = files.find(|path| has_ending(path, &["rs"]))?;
    let is_a_program = which::which(&path).is_ok_and(|found| !holds_only_rust(&found));
    (!is_a_program).then_some(path)
}

/// People put a path in quotes, or start it with `~/`, as they would for the shell.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match text.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}

/// For an executable file. On a disk shared with Windows, every file is one.
fn holds_only_rust(path: &Path) -> bool {
    let bytes = fs::read(path).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let is_script = text.starts_with("#!") && !text.starts_with("#![");
    text.contains("fn ") && !is_script && !files::is_program(path)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|one| ending.eq_ignore_ascii_case(one))
}

/// What to type instead of a command that the shell cannot run, if it looks like a file's name.
pub fn advice(command: &str) -> Option<String> {
    let [whole, first] = [command, command.split_whitespace().next()?].map(typed_path);
    let is_rust = has_ending(&whole, &["rs"]) || has_ending(&first, &["rs"]);
    if is_rust && !whole.exists() {
        return Some(format!(
            "To judge a Rust file, give just its path. There is no file {}",
            std::path::absolute(whole).ok()?.display()
        ));
    }
    let lacks_its_folder = first.is_file() && first.components().count() == 1;
    (lacks_its_folder || has_ending(&first, &OTHER_LANGUAGES)).then(|| {
        "--cmd takes a command as you would type it, such as \"python3 mine.py\" or \"./a.out\".
scripts/README.md shows C++ and Java, under \"Your own program\"."
            .to_owned()
    })
}
