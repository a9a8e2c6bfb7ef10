//! Bytes become text (`decoder`), then tokens (`console`), then values (the others).

mod blanks;
pub(crate) mod console;
mod decoder;
pub(crate) mod edges;
pub(crate) mod numbers;
pub(crate) mod rows;
mod state;
