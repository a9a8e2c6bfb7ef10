//! Runs the tool on the real workspace, or on a throw-away copy of it.
#![allow(dead_code)] // Each test uses a part.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
        .into()
}

pub struct Seen {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Seen {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Checks the exit code, and that each part was printed on one stream or the other.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{all}");
        for part in parts {
            assert!(all.contains(part), "no {part:?} in:\n{all}");
        }
        self
    }
}

pub fn tool() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.env_remove("CLICOLOR_FORCE");
    command
}

pub fn xtask(arguments: &[&str]) -> Seen {
    Seen::of(tool().args(arguments).current_dir(root()))
}

/// Rust 1.75's compiler, which `.ci/run` provides where it can.
pub fn oldest_rustc() -> Option<String> {
    std::env::var("RUSTC_1_75").ok()
}

pub fn compile_with_oldest_rustc(source: &str) {
    let Some(rustc) = oldest_rustc() else { return };
    let scratch = Scratch::new();
    scratch.write("main.rs", source);
    let arguments = [
        "--edition=2021",
        "-O",
        "-Dwarnings",
        "--emit=metadata",
        "main.rs",
    ];
    Seen::of(
        Command::new(rustc)
            .args(arguments)
            .current_dir(scratch.path("")),
    )
    .expect(0, &[]);
}

/// An empty folder whose name has a space and Hangul in it.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("내 폴더 ")
                .tempdir()
                .unwrap(),
        )
    }

    /// A workspace with `common` and no problem.
    pub fn workspace() -> Self {
        let scratch = Self::new();
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let manifest = manifest.split("[profile").next().unwrap();
        scratch.write("Cargo.toml", manifest.replace(", \"scripts/xtask\"", ""));
        for path in ["Cargo.lock", "crates/common"] {
            scratch.copy(&root().join(path), path.as_ref());
        }
        scratch
    }

    pub fn copy(&self, from: &Path, to: &Path) {
        let Ok(list) = from.read_dir() else {
            return self.write(to, fs::read(from).unwrap());
        };
        for name in list.map(|entry| entry.unwrap().file_name()) {
            self.copy(&from.join(&name), &to.join(&name));
        }
    }

    /// Adds a problem that depends on all three libraries.
    pub fn problem(&self, name: &str, main: &str) {
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2021\"\n\
             [package.metadata.problem]\ntime-limit-seconds = 20\nmemory-limit-mb = 64\n\
             [dependencies]\nbfs-common.workspace = true\n\
             itertools.workspace = true\nproconio.workspace = true\n"
        );
        self.write(format!("crates/{name}/Cargo.toml"), manifest);
        self.write(format!("crates/{name}/src/main.rs"), main);
    }

    pub fn sample(&self, problem: &str, input: &str, output: &str) {
        self.write(format!("testcases/{problem}/sample.in"), input);
        self.write(format!("testcases/{problem}/sample.out"), output);
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    /// Runs the tool in this folder: on its workspace if it has one, else on the real one.
    pub fn xtask(&self, arguments: &[&str]) -> Seen {
        let mut command = tool();
        if self.path("Cargo.toml").exists() {
            command
                .env("CARGO_MANIFEST_DIR", self.0.path())
                .env("CARGO_TARGET_DIR", "built");
        }
        Seen::of(command.args(arguments).current_dir(self.0.path()))
    }
}
