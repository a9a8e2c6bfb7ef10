//! Lists the files in a folder of cases.
//!
//! It needs only `walkdir`, since `testkit` includes this file to find the same cases.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// How a program starts: on Linux, on macOS, on Windows, and as a script.
const PROGRAM_STARTS: [&[u8]; 4] = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"MZ\x90", b"#!/"];

pub struct File {
    /// Its path inside the folder, with `/` on any system.
    pub name: String,
    pub path: PathBuf,
}

pub fn in_folder(folder: &Path) -> io::Result<Vec<File>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere, or in a circle, matters only if it is named as a case.
            Err(error) => match error.path().filter(|path| path.is_symlink()) {
                Some(link) => link.to_owned(),
                None => return Err(error.into()),
            },
        };
        let inside = path.strip_prefix(folder).map_err(io::Error::other)?;
        let name = inside
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/");
        files.push(File { name, path });
    }
    Ok(files)
}

/// False for hidden folders, for what macOS adds to an archive, and for a program like `a.out`.
fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = entry.file_type().is_dir() && name.starts_with('.');
    let is_like_a_out = name.to_ascii_lowercase().ends_with(".out") && is_program(entry.path());
    entry.depth() == 0 || !(is_hidden || name.starts_with("._") || is_like_a_out)
}

pub fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let mut read_start = || std::fs::File::open(path)?.read_exact(&mut start);
    path.is_file()
        && read_start().is_ok()
        && PROGRAM_STARTS.iter().any(|mark| start.starts_with(mark))
}
