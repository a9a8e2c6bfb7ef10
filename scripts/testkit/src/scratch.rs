//! Throw-away folders and workspaces.

use crate::our_copy::manifest;
use crate::{root, Seen, Tool};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An empty folder whose name has a space and Hangul in it.
pub struct Scratch(tempfile::TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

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
        scratch.write("Cargo.toml", manifest(&["crates/*"]));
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

    /// Adds a problem. To save build time, it depends only on the libraries that `main` names.
    pub fn problem(&self, name: &str, main: &str) {
        let mut manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2021\"\n\
             [package.metadata.problem]\ntime-limit-seconds = 20\nmemory-limit-mb = 64\n\
             [dependencies]\n"
        );
        for package in ["bfs-common", "itertools", "proconio"] {
            if main.contains(package.trim_start_matches("bfs-")) {
                manifest += &format!("{package}.workspace = true\n");
            }
        }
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

    /// Adds a line to the problem's `[package.metadata.problem]`.
    pub fn setting(&self, problem: &str, line: &str) {
        let path = format!("crates/{problem}/Cargo.toml");
        let table = "[package.metadata.problem]\n";
        self.write(
            &path,
            self.read(&path).replace(table, &format!("{table}{line}\n")),
        );
    }

    /// Checks that a bare compiler takes `source` without a warning.
    #[track_caller]
    pub fn assert_compiles(&self, rustc: &str, edition: &str, source: &str) {
        self.write("main.rs", source);
        let mut command = Command::new(rustc);
        command.args(["--edition", edition, "-O", "-Dwarnings"]);
        command.args(["--emit=metadata", "main.rs"]);
        Seen::of(command.current_dir(self.path(""))).expect(0, &[]);
    }

    /// Runs the tool in this folder: on its workspace if it has one, else on a copy of ours.
    pub fn run(&self, tool: Tool, arguments: &[&str]) -> Seen {
        self.run_command(tool.command().args(arguments))
    }

    /// Like `run`, for a shell line or for Cargo.
    pub fn run_command(&self, command: &mut Command) -> Seen {
        if self.path("Cargo.toml").exists() {
            command
                .env("CARGO_MANIFEST_DIR", self.0.path())
                .env("CARGO_TARGET_DIR", "built");
        }
        Seen::of(command.current_dir(self.0.path()))
    }
}
