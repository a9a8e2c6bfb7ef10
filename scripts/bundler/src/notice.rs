//! The credits that head each inlined crate, and the terms of their licences, once each.

use crate::crates::Crate;
use itertools::Itertools;
use spdx::{Expression, LicenseId, ParseMode};
use std::fs;

const WIDTH: usize = 96;

/// The package leaves out this credit, which its repository gives.
const PROCONIO_CREDIT: &str =
    "The original input! macro: Copyright 2019 Hideyuki Tanaka, BSD-3-Clause.";

pub fn heading(this: &Crate) -> String {
    let package = &this.package;
    let (name, version) = (&package.name, &package.version);
    let mut lines = vec![format!(
        "{name} {version}, cut down to what this solution reaches."
    )];
    lines.extend(package.repository.clone());
    lines.extend(
        (!package.authors.is_empty()).then(|| format!("By {}.", package.authors.join(", "))),
    );
    lines.extend(
        package
            .license
            .iter()
            .map(|licence| format!("Licence: {licence}.")),
    );
    // The terms come later, without the lines that are each crate's own.
    let source = fs::read_to_string(&this.artifact.target.src_path).unwrap_or_default();
    let head = source
        .lines()
        .map_while(|line| line.strip_prefix("//"))
        .join("\n");
    let shipped = shipped(this).unwrap_or_default();
    let copyrights = shipped
        .lines()
        .chain(head.lines())
        .filter(|line| is_copyright(line));
    lines.extend(copyrights.map(|line| line.trim().to_owned()).unique());
    lines.extend((name == "proconio").then(|| PROCONIO_CREDIT.to_owned()));
    comment(&lines.join("\n"))
}

pub fn terms<'a>(crates: impl Iterator<Item = &'a Crate>) -> String {
    let mut all: Vec<(String, Vec<&str>)> = Vec::new();
    for this in crates {
        for text in texts(this) {
            let body = body(&text);
            let letters = |text: &str| {
                text.to_lowercase()
                    .replace(|sign: char| !sign.is_alphanumeric(), "")
            };
            match all
                .iter_mut()
                .find(|(known, _)| letters(known) == letters(&body))
            {
                Some((_, names)) => names.push(&this.package.name),
                None => all.push((body, vec![&this.package.name])),
            }
        }
    }
    let section = |(body, names): &(String, Vec<&str>)| {
        let names = names.iter().unique().join(", ");
        format!(
            "\n{}",
            comment(&format!(
                "Terms for {names}, under the copyrights above:\n\n{}",
                body.split("\n\n").map(rejoined).join("\n\n")
            ))
        )
    };
    all.iter().map(section).collect()
}

/// The crate's licence file, or else the standard texts.
fn texts(this: &Crate) -> Vec<String> {
    let mut texts = Vec::from_iter(shipped(this));
    let mut standard = Vec::new();
    if texts.is_empty() {
        standard.extend(
            this.package
                .license
                .as_deref()
                .and_then(shortest_choice)
                .into_iter()
                .flatten(),
        );
    }
    if this.package.name == "proconio" {
        standard.extend(spdx::license_id("BSD-3-Clause"));
    }
    texts.extend(
        standard
            .into_iter()
            .map(|licence| licence.text().to_owned()),
    );
    texts
}

/// The licences to keep to, where an expression such as `MIT OR Apache-2.0` gives a choice.
fn shortest_choice(expression: &str) -> Option<Vec<LicenseId>> {
    let expression = Expression::parse_mode(expression, ParseMode::LAX).ok()?;
    let named = expression
        .requirements()
        .filter_map(|part| part.req.license.id());
    let mut chosen = named
        .sorted_by_key(|licence| licence.text().len())
        .dedup()
        .collect_vec();
    for spare in chosen.clone().into_iter().rev() {
        let others = chosen
            .iter()
            .copied()
            .filter(|licence| *licence != spare)
            .collect_vec();
        if expression.evaluate(|part| part.license.id().is_some_and(|id| others.contains(&id))) {
            chosen = others;
        }
    }
    Some(chosen)
}

fn shipped(this: &Crate) -> Option<String> {
    let usual = [
        "LICENSE-MIT",
        "LICENSE",
        "LICENSE.md",
        "LICENSE.txt",
        "COPYING",
        "LICENSE-APACHE",
    ];
    let paths = usual.map(|name| this.package.manifest_path.with_file_name(name));
    let mut paths = this.package.license_file().into_iter().chain(paths);
    paths.find_map(|path| fs::read_to_string(path).ok())
}

fn is_copyright(line: &str) -> bool {
    let rest = line.trim().strip_prefix("Copyright ");
    // Not Apache's blank form, `Copyright [yyyy] [name of copyright owner]`.
    rest.is_some_and(|rest| !rest.starts_with(['[', '{']))
}

/// A licence without its title and copyright lines, in which its copies differ.
fn body(text: &str) -> String {
    let is_head =
        |line: &&str| line.trim().is_empty() || line.contains("MIT License") || is_copyright(line);
    text.trim_end().lines().skip_while(is_head).join("\n")
}

/// A paragraph as one line if it has to be wrapped, since its own line breaks would leave stubs.
fn rejoined(paragraph: &str) -> String {
    if paragraph.lines().all(|line| line.len() <= WIDTH) {
        return paragraph.to_owned();
    }
    paragraph.split_whitespace().join(" ")
}

fn comment(text: &str) -> String {
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, WIDTH));
    lines
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect()
}
