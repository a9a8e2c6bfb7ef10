//! Shows verdicts.
//!
//! The `tally` prints and counts each outcome. On the way there, the `digest` keeps many failures
//! short.

mod digest;
pub(crate) mod tally;

pub use digest::Digest;
