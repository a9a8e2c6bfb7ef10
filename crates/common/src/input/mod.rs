//! Bytes become text (`decoder`), then tokens (`console`), then values (`numbers`, `rows`).

pub mod console;
mod decoder;
mod lines;
pub mod numbers;
mod output;
pub mod rows;
