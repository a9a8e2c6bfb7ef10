//! The benchmark's table, in Markdown so that `scripts/baselines/README.md` can quote it.

use crate::columns::columns;
use judge::run::{megabytes, milliseconds};
use std::time::Duration;

/// Medians over the rounds.
#[derive(Clone, Copy)]
pub struct Measure {
    pub time: Duration,
    pub peak_bytes: Option<u64>,
}

pub struct Row {
    pub problem: &'static str,
    pub input: String,
    /// Whether it is part of the mean.
    pub counts: bool,
    pub rust: Measure,
    pub cpp: Option<Measure>,
    /// The time of the problem's plain version.
    pub plain: Option<Duration>,
}

pub fn lines(rows: &[Row]) -> Vec<String> {
    let titles = [
        "problem",
        "input",
        "Rust",
        "C++",
        "time ratio",
        "Rust",
        "C++",
        "memory ratio",
        "plain version",
    ];
    let mut table = vec![titles.map(str::to_owned).to_vec()];
    let mut time_ratios: Vec<f64> = Vec::new();
    let show = |ratio: Option<f64>| ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}"));
    for Row {
        problem,
        input,
        counts,
        rust,
        cpp,
        plain,
    } in rows
    {
        let time_ratio = cpp.map(|cpp| rust.time.div_duration_f64(cpp.time));
        let cpp_bytes = cpp.and_then(|cpp| cpp.peak_bytes);
        time_ratios.extend(time_ratio.filter(|_| *counts));
        table.push(vec![
            (*problem).to_owned(),
            format!("{input}{}", if *counts { "" } else { " (*)" }),
            milliseconds(rust.time),
            cpp.map_or("-".to_owned(), |cpp| milliseconds(cpp.time)),
            show(time_ratio),
            megabytes(rust.peak_bytes),
            megabytes(cpp_bytes),
            show(
                rust.peak_bytes
                    .zip(cpp_bytes)
                    .map(|(rust, cpp)| rust as f64 / cpp as f64),
            ),
            plain.map_or("-".to_owned(), |time| {
                let times = time.div_duration_f64(rust.time);
                format!("{} ({times:.1}×)", milliseconds(time))
            }),
        ]);
    }
    let cells = columns(&table, |column| column >= 2, " | ");
    let mut lines: Vec<String> = cells.iter().map(|line| format!("| {line} |")).collect();
    lines.insert(1, lines[0].replace(|letter| letter != '|', "-"));
    if !time_ratios.is_empty() {
        let mean = time_ratios
            .iter()
            .product::<f64>()
            .powf(1.0 / time_ratios.len() as f64);
        lines.push(format!(
            "\nGeometric mean of the time ratios, without the start-up rows (*): {mean:.2}"
        ));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_is_geometric_and_counts_only_races() {
        let measure = |time| Measure {
            time: Duration::from_millis(time),
            peak_bytes: None,
        };
        let row = |rust, cpp: Option<u64>| Row {
            problem: "p",
            input: "i".into(),
            counts: rust < 100,
            rust: measure(rust),
            cpp: cpp.map(measure),
            plain: (rust == 4).then_some(Duration::from_millis(10)),
        };
        let table = lines(&[
            row(1, Some(8)),
            row(4, Some(2)),
            row(9, None),
            row(100, Some(1)),
        ]);
        assert!(table.last().unwrap().ends_with(": 0.50"), "{table:?}");
        assert!(table[2].ends_with(" - |") && table[3].ends_with(" 10.00 ms (2.5×) |"));
        assert!(!lines(&[row(9, None)]).concat().contains("mean"));
    }
}
