//! Reads the files of a case.

use crate::terminal::escaped;
use anyhow::{ensure, Context, Result};
use encoding_rs::{Encoding, UTF_8};
use std::io::BufRead;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.exists(), "{} is missing", path.display());
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(as_utf8(bytes))
}

/// UTF-8 without a byte order mark. Without a mark, the bytes stay as they are.
pub fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].to_vec(),
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    }
}

/// The lines of a text, ready to show, or none if it is too long to show whole.
pub fn small_lines(bytes: &[u8]) -> Vec<String> {
    if bytes.len() > 1000 || bytes.lines().count() > 50 {
        return Vec::new();
    }
    let text = String::from_utf8_lossy(bytes);
    text.lines().map(escaped).collect()
}
