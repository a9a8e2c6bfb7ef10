//! Finds a compiler or an interpreter.

use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;

pub struct Tool {
    /// The first of these that is installed is taken.
    pub names: &'static [&'static str],
    /// With this variable, a user chooses another.
    pub variable: Option<&'static str>,
}

const CURE: &str = "install it, or add its folder to PATH";

impl Tool {
    /// The variable and its value, if the user has set it.
    pub fn choice(&self) -> Option<(&'static str, String)> {
        let (variable, value) = (self.variable?, env::var(self.variable?).ok()?);
        (!value.trim().is_empty()).then_some((variable, value))
    }

    /// The program, and the arguments that must come first.
    pub fn find(&self) -> Result<(OsString, Vec<OsString>)> {
        let Some((variable, value)) = self.choice() else {
            let program = self.names.iter().find_map(|name| installed(name));
            let missing = || format!("cannot find {}: {CURE}", self.names.join(" or "));
            return Ok((program.with_context(missing)?, Vec::new()));
        };
        if let Some(program) = installed(&value) {
            return Ok((program, Vec::new()));
        }
        // People set these for `make` too, which takes `CC="ccache gcc"`.
        let mut words = value.split_whitespace();
        let program = words.next().and_then(installed);
        let missing = || format!("cannot find {value}, which {variable} names: {CURE}");
        Ok((
            program.with_context(missing)?,
            words.map(Into::into).collect(),
        ))
    }
}

fn installed(name: &str) -> Option<OsString> {
    which::which(name).ok().map(Into::into)
}
