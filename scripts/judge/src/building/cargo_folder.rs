//! The folder in which Cargo builds for us, and in which nothing outlasts a change of its source.
//!
//! Cargo goes by dates, which `mv` or an unzip keeps, so we delete what it made of a file whose
//! contents have changed. No other checkout, and no build by hand, uses the folder.

use crate::terminal::note;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use fs4::{FileExt, TryLockError};
use itertools::{chain, Itertools};
use std::collections::{HashMap, HashSet};
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The name of each thing that was built, with each file that went into it.
type Sources = Vec<(String, PathBuf)>;

pub struct CargoFolder {
    root: PathBuf,
    folder: PathBuf,
    /// On Windows, Cargo writes programs of one name to one file, so that file is never trusted.
    namesakes: HashSet<String>,
}

impl CargoFolder {
    pub(crate) fn new(workspace: &Workspace) -> Self {
        let targets = workspace.members.iter().flat_map(|member| &member.targets);
        let programs = targets.filter(|target| target.is_bin() || target.is_example());
        let names = programs.map(|program| program.name.replace('-', "_"));
        let (root, target) = (&workspace.root, &workspace.target);
        let checkout = crc32fast::hash(root.as_os_str().as_encoded_bytes());
        Self {
            root: root.into(),
            folder: target.join(format!("judged/{checkout:x}")),
            namesakes: names.duplicates().collect(),
        }
    }

    /// These send Cargo here. It would take a brace in the second for a placeholder.
    pub(crate) fn variables(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let has_brace = self.folder.to_string_lossy().contains(['{', '}']);
        let second = (!has_brace).then_some("CARGO_BUILD_BUILD_DIR");
        chain(["CARGO_TARGET_DIR"], second).map(|name| (name, &*self.folder))
    }

    /// Does `work`, which calls Cargo, while nothing here is out of date and other runs wait.
    /// It gets the lock's file for Cargo to hold too, since Cargo goes on if we are killed.
    pub(crate) fn up_to_date<T>(&self, work: impl FnOnce(File) -> Result<T>) -> Result<T> {
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.folder.join(".lock")))
            .with_context(|| format!("cannot write to {}", self.folder.display()))?;
        // Like Cargo, we go on where the file system has no locks.
        if let Err(TryLockError::WouldBlock) = FileExt::try_lock(&lock) {
            note("Waiting for another run's build to finish.");
            let _ = FileExt::lock(&lock);
        }
        let sources = self.sources();
        let before = self.sums(&sources);
        self.delete_outdated(sources, &before)?;
        self.save(&before)?;
        let result = work(lock.try_clone()?);
        // Of a file that changed meanwhile, we cannot tell which version was compiled.
        let mut after = self.sums(&self.sources());
        after.retain(|source, sum| before.get(source).is_none_or(|old| old == sum));
        let result = self.save(&after).and(result);
        // Closing is not enough: a daemon that the build started may have the file open for good.
        let _ = FileExt::unlock(&lock);
        result
    }

    /// As rustc lists them in `NAME.d`.
    fn sources(&self) -> Sources {
        let mut sources = Sources::new();
        for list in files_ending(&self.folder, "d") {
            let text = fs::read_to_string(&list).unwrap_or_default();
            let paths = text.lines().filter_map(|line| line.strip_suffix(':'));
            let paths = paths.map(|path| self.root.join(path.replace(r"\ ", " ")));
            sources.extend(paths.map(|path| (stem(&list), path)));
        }
        sources
    }

    /// Also of the crates' other code, which may be about to be compiled for the first time.
    fn sums(&self, sources: &Sources) -> HashMap<PathBuf, u64> {
        let code = files_ending(&self.root.join("crates"), "rs");
        let paths = chain(code, sources.iter().map(|(_, path)| path.clone())).unique();
        HashMap::from_iter(paths.map(|path| (path.clone(), sum(&path))))
    }

    fn save(&self, sums: &HashMap<PathBuf, u64>) -> Result<()> {
        let text = sums.values().join("\n");
        fs::write(self.folder.join(".sums"), text).context("cannot record the build")
    }

    fn delete_outdated(&self, sources: Sources, sums: &HashMap<PathBuf, u64>) -> Result<()> {
        let saved = fs::read_to_string(self.folder.join(".sums")).unwrap_or_default();
        let saved: HashSet<u64> = saved.lines().flat_map(str::parse).collect();
        let mut outdated = self.namesakes.clone();
        let usual_home = env::home_dir().unwrap_or_default().join(".cargo");
        let downloads = env::var_os("CARGO_HOME").map_or(usual_home, PathBuf::from);
        for (name, path) in sources {
            // We cannot know what a build script reads, so the user's own run every time.
            let is_own_script = name.starts_with("build_script_") && !path.starts_with(&downloads);
            if is_own_script || !saved.contains(&sums[&path]) {
                outdated.extend([format!("lib{name}"), name]);
            }
        }
        for file in files(&self.folder).filter(|file| outdated.contains(&stem(file))) {
            fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
        Ok(())
    }
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| !entry.file_type().is_dir());
    files.map(|entry| entry.into_path())
}

fn files_ending(folder: &Path, ending: &'static str) -> impl Iterator<Item = PathBuf> {
    files(folder).filter(move |file| file.extension() == Some(ending.as_ref()))
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().display().to_string()
}

/// Of the path and the contents. A missing file counts as an empty one.
fn sum(file: &Path) -> u64 {
    let path = crc32fast::hash(file.as_os_str().as_encoded_bytes());
    u64::from(path) << 32 | u64::from(crc32fast::hash(&fs::read(file).unwrap_or_default()))
}
