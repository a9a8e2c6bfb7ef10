//! Finds a compiler or an interpreter.

use anyhow::{Context, Result};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

pub struct Tool {
    /// The first of these that is installed is taken.
    pub names: &'static [&'static str],
    /// With this variable, a user chooses another.
    pub variable: Option<&'static str>,
    /// The one that was installed with this tool goes before any other on PATH.
    pub comes_with: Option<&'static Tool>,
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
            let find = |name: &&str| self.beside_its_partner(name).or_else(|| installed(name));
            let program = self.names.iter().find_map(find);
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

    fn beside_its_partner(&self, name: &str) -> Option<OsString> {
        let partner = PathBuf::from(self.comes_with?.find().ok()?.0);
        // A link to a program of another name leads to a version manager, not to the installation.
        let real = partner.canonicalize().ok();
        let real = real.filter(|real| real.file_name() == partner.file_name());
        installed(real.unwrap_or(partner).with_file_name(name))
    }
}

fn installed(name: impl AsRef<OsStr>) -> Option<OsString> {
    which::which(name).ok().map(Into::into)
}
