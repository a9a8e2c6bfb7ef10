//! Bytes become text (`decoder`), then tokens (`console`), then values (`numbers`, `rows`).

pub(crate) mod console;
mod decoder;
mod lines;
pub(crate) mod numbers;
mod output;
pub(crate) mod rows;
