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

impl Tool {
    pub fn find(&self) -> Result<OsString> {
        if let Some(chosen) = self.variable.and_then(env::var_os) {
            return Ok(chosen);
        }
        let path = self.names.iter().find_map(|name| which::which(name).ok());
        let names = self.names.join(" or ");
        path.map(Into::into)
            .with_context(|| format!("cannot find {names}: install it, or add its folder to PATH"))
    }
}
