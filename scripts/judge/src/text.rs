//! Reads the files of a case.

use anyhow::{ensure, Context, Result};
use encoding_rs::{Encoding, UTF_8};
use std::path::Path;

/// The file as UTF-8 without a byte order mark. Without a mark, its bytes stay as they are.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.exists(), "{} is missing", path.display());
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].to_vec(),
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    })
}

/// The lines of a text that is short enough to show whole.
pub fn small_lines(bytes: &[u8]) -> Option<Vec<String>> {
    let text = (bytes.len() <= 1000).then(|| String::from_utf8_lossy(bytes))?;
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    (lines.len() <= 50).then_some(lines)
}
