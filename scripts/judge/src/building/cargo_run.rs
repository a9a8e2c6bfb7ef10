//! Reads a `cargo run` command, so that we can build its program ourselves.

use cargo_metadata::{Package, Target};
use clap::{arg, Arg, ArgAction::*, ArgMatches, Command};
use itertools::Itertools;

/// The options that only say how to build. Our build gets them too.
const SWITCHES: &str = "release locked offline frozen all-features no-default-features \
    ignore-rust-version keep-going timings";
const VALUED: &str = "features profile jobs color";

/// The crate to build and Cargo's options, if `call`, typed in `owner`, runs a program of `all`.
pub fn plain<'a>(
    all: &'a [Package],
    owner: &str,
    call: &str,
) -> Option<(&'a Package, Vec<String>)> {
    let typed = parse(call)?;
    let values = |name| typed.get_many::<String>(name).into_iter().flatten();
    let owner = values("package").next().map_or(owner, |name| name);
    let package = all.iter().find(|one| one.name == owner)?;
    let kind = values("example").next().map_or("bin", |_| "example");
    let name = values(kind).next().or(package.default_run.as_ref());
    let is_named = |target: &&Target| name.is_none_or(|name| *name == target.name);
    let named = package.targets.iter().filter(is_named);
    let fitting = named.filter(|target| target.is_kind(kind.into()));
    let mut options = vec![format!("--{kind}={}", fitting.exactly_one().ok()?.name)];
    let switches = SWITCHES.split(' ').filter(|name| typed.get_count(name) > 0);
    options.extend(switches.map(|name| format!("--{name}")));
    for name in VALUED.split(' ') {
        options.extend(values(name).map(|value| format!("--{name}={value}")));
    }
    Some((package, options))
}

/// `None` for any other option, and for any sign but a quote that a shell would act on.
fn parse(call: &str) -> Option<ArgMatches> {
    let is_text = |sign: char| sign.is_alphanumeric() || " \t-_=,./+'\"".contains(sign);
    let words = shlex::split(call).filter(|_| call.chars().all(is_text))?;
    words.first().filter(|program| *program == "cargo")?;
    let long = |name| Arg::new(name).long(name);
    let cargo = Command::new("cargo")
        .arg(arg!(<command>).value_parser(["run", "r"]))
        .args([arg!(-p --package <NAME>), arg!(--bin <NAME>)])
        .arg(arg!(--example <NAME>).conflicts_with("bin"))
        // Our build has its own way to report, so these three are only read.
        .args([arg!(-q --quiet ...), arg!(-v --verbose ...)])
        .arg(long("message-format"))
        .args(SWITCHES.split(' ').map(|name| long(name).action(Count)))
        .args(VALUED.split(' ').map(|name| long(name).action(Append)))
        .mut_arg("release", |option| option.short('r'))
        .mut_arg("features", |option| option.short('F'))
        .mut_arg("jobs", |option| option.short('j'));
    cargo.try_get_matches_from(words).ok()
}
