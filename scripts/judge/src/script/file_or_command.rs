//! Tells a source file from a command, which `--cmd` takes too.

use crate::building::languages::{Language, LANGUAGES};
use crate::building::source_file::SourceFile;
use crate::cases::files;
use std::path::{Path, PathBuf};
use std::{env, fs};

const OTHER_LANGUAGES: [&str; 7] = ["cs", "go", "js", "kt", "rb", "swift", "ts"];

/// The file whose path is the whole command, unless that file is itself a program to run.
pub fn file(command: &str) -> Option<SourceFile> {
    let paths = [PathBuf::from(command), typed_path(command)];
    let mut files = paths.into_iter().filter(|path| path.is_file());
    let (language, path) = files.find_map(|path| Some((language_of(&path)?, path)))?;
    (language.is_always_source || !is_a_program(&path)).then_some(SourceFile { path, language })
}

/// For a bare name, the shell would run another file, from PATH.
fn is_a_program(path: &Path) -> bool {
    path.components().count() > 1 && which::which(path).is_ok() && !holds_only_source(path)
}

fn language_of(path: &Path) -> Option<&'static Language> {
    LANGUAGES.iter().find(|one| has_ending(path, one.endings))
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
fn holds_only_source(path: &Path) -> bool {
    let bytes = fs::read(path).unwrap_or_default();
    let is_script = bytes.starts_with(b"#!") && !bytes.starts_with(b"#![");
    // A shell's script may lack its `#!`, but none of our languages prints without a parenthesis.
    bytes.contains(&b'(') && !is_script && !files::is_program(path)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|one| ending.eq_ignore_ascii_case(one))
}

/// What to type instead of a command that the shell cannot run, if it looks like a file's name.
pub fn advice(command: &str) -> Option<String> {
    let [whole, first] = [command, command.split_whitespace().next()?].map(typed_path);
    // A command that names an existing file more likely misspells its program, as `pyhton3 mine.py`.
    let has_a_file = shlex::Shlex::new(command)
        .skip(1)
        .any(|word| typed_path(&word).is_file());
    let with_spaces = language_of(&whole).filter(|_| !has_a_file);
    if language_of(&first).or(with_spaces).is_some() && !whole.exists() {
        return Some(format!(
            "To judge a source file, give just its path. There is no file {}",
            std::path::absolute(whole).ok()?.display()
        ));
    }
    let lacks_its_folder = first.is_file() && first.components().count() == 1;
    (lacks_its_folder || has_ending(&first, &OTHER_LANGUAGES)).then(|| {
        "--cmd takes a file in Rust, C, C++, Java or Python, or else a command as you would type \
         it, such as \"node mine.js\" or \"./a.out\"."
            .to_owned()
    })
}
