//! Lines up a table for a terminal.

use itertools::Itertools;
use textwrap::core::display_width;

/// Lines with the cells padded into columns; those in `numeric` are aligned to the right.
pub fn columns(rows: &[Vec<String>], numeric: impl Fn(usize) -> bool, gap: &str) -> Vec<String> {
    let width_of = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let widths = (0..rows.first().map_or(0, Vec::len))
        .filter_map(width_of)
        .collect_vec();
    let pad = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(cell));
        if numeric(column) {
            padding + cell
        } else {
            format!("{cell}{padding}")
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(pad).join(gap))
        .collect()
}
