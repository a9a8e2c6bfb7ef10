//! Bytes become text (`decoder`), then tokens (`console`), then values (`numbers`, `rows`).

pub(crate) mod console;
mod decoder;
pub(crate) mod numbers;
pub(crate) mod rows;
mod state;
