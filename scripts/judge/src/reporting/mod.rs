//! Shows verdicts.
//!
//! An `outcome` is one verdict with its reasons, and the `tally` prints and counts them. On their
//! way there, `digest` and `same_crash` keep many failures short, by telling one `crash` from another.

pub(crate) mod crash;
mod digest;
pub(crate) mod outcome;
pub(crate) mod same_crash;
pub(crate) mod tally;

pub use digest::Digest;
