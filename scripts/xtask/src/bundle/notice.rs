//! The name, version, copyright and licence that head each inlined crate.

use super::crates::Crate;
use itertools::Itertools;
use std::fs;

/// The package leaves out this credit, which its repository gives.
const PROCONIO_CREDIT: &str =
    "The original input! macro: Copyright 2019 Hideyuki Tanaka, BSD-3-Clause.";
/// A longer licence, such as Apache's, is named and not quoted.
const LONGEST_QUOTE: usize = 2500;

pub fn notice(this: &Crate) -> String {
    let package = &this.package;
    let mut lines = vec![format!(
        "{} {}, cut down to what this solution reaches.",
        package.name, package.version
    )];
    lines.extend(package.repository.clone());
    lines.extend(
        (!package.authors.is_empty()).then(|| format!("By {}.", package.authors.join(", "))),
    );
    lines.extend(
        package
            .license
            .as_ref()
            .map(|licence| format!("Licence: {licence}.")),
    );
    lines.extend(terms(this));
    lines.extend((package.name == "proconio").then(|| PROCONIO_CREDIT.to_owned()));
    let lines = lines.iter().flat_map(|text| text.lines());
    lines
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect()
}

/// The crate's licence file, or else the copyright comment at the head of its source.
fn terms(this: &Crate) -> Option<String> {
    let names = [
        "LICENSE-MIT",
        "LICENSE",
        "LICENSE.md",
        "LICENSE.txt",
        "COPYING",
        "LICENSE-APACHE",
    ];
    let mut paths = names
        .iter()
        .map(|name| this.package.manifest_path.with_file_name(name));
    if let Some(text) = paths.find_map(|path| fs::read_to_string(path).ok()) {
        let is_wanted = |line: &&str| text.len() <= LONGEST_QUOTE || line.starts_with("Copyright");
        return Some(text.lines().filter(is_wanted).join("\n"));
    }
    let source = fs::read_to_string(&this.artifact.target.src_path).ok()?;
    let head = source
        .lines()
        .map_while(|line| line.strip_prefix("//"))
        .map(str::trim)
        .join("\n");
    head.contains("Copyright").then_some(head)
}
