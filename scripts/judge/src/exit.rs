//! Exit codes: 0 for success, 1 for a failure, 2 for a wrong call.

use crate::terminal::report;
use std::fmt;
use std::process::ExitCode;

/// A mistake in the command line.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Reports the error, if there is one. `Ok(false)` is a failure that has been shown already.
pub fn code(result: anyhow::Result<bool>) -> ExitCode {
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report(&error);
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}
