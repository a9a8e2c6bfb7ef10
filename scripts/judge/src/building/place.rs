//! The place of a program while it is judged.

use crate::run::Program;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::TempDir;

/// A folder for one program, so that no other build replaces it. It is removed on drop.
pub struct Place(TempDir);

impl Place {
    /// The caller puts the binary there.
    pub(crate) fn empty(target: &Path) -> Result<Self> {
        let parent = target.join("compiled");
        fs::create_dir_all(&parent)
            .and_then(|()| tempfile::tempdir_in(&parent).map(Self))
            .with_context(|| format!("cannot write to {}", parent.display()))
    }

    pub fn program(&self) -> Program {
        Program::Binary(self.binary().into())
    }

    pub(crate) fn binary(&self) -> PathBuf {
        self.file(&format!("main{}", env::consts::EXE_SUFFIX))
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}
