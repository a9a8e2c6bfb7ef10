//! The reader of a grid.

use super::lines::{ends_line, next_token, refuse_token, LINE};
use super::output::refuse;
use crate::{Grid, SIZE_LIMIT};
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;

/// Reads a [`Grid`] of digits, 1 for a free cell and 0 for a wall: `Rows(rows, columns)`.
///
/// O(cells), for at most [`SIZE_LIMIT`] cells. Cells may have spaces between them, and then
/// may be spread over lines in any way that does not look like rows of the wrong length.
/// See [`Grid`] for an example.
pub struct Rows(pub usize, pub usize);

impl RuntimeReadable for Rows {
    type Output = Grid;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid {
        let Self(rows, columns) = self;
        if !(1..=SIZE_LIMIT).contains(&rows.saturating_mul(columns)) {
            let cause = format!("expected 1 to {SIZE_LIMIT} cells, found {rows} x {columns}");
            refuse(LINE.get(), &cause);
        }
        let mut grid = Grid::all_walls(rows, columns);
        let mut lines = Lines {
            columns,
            line: LINE.get(),
            ..Lines::default()
        };
        for row in 1..=rows {
            let mut filled = 0;
            while filled < columns {
                let Some(token) = next_token(source) else {
                    lines.refuse_if_uneven();
                    refuse_token(&format!("row {row} of {rows}"), None);
                };
                let length = free_cells(token, &mut grid, row, filled);
                filled += length;
                lines.add(length);
                // A row in one piece is plainly right. Any other is judged by its lines.
                if (length, filled) != (columns, columns) {
                    lines.check(length, filled, row == rows, ends_line(source));
                }
            }
        }
        // One line for each row: they are rows, even if a long one makes up for a short one.
        if lines.count == rows && !lines.shares_header {
            lines.refuse_if_uneven();
        }
        grid
    }
}

/// Counts the cells on each line, to blame the right one when the rows do not add up.
#[derive(Default)]
struct Lines {
    columns: usize,
    count: usize,
    shares_header: bool,
    // The line of the last token, and its cells so far.
    line: usize,
    cells: usize,
    // The first line that did not hold whole rows, and what was found on it.
    uneven: Option<(usize, String)>,
}

impl Lines {
    fn add(&mut self, cells: usize) {
        if self.line != LINE.get() {
            (self.line, self.cells, self.count) = (LINE.get(), 0, self.count + 1);
        }
        self.shares_header |= self.count == 0;
        self.cells += cells;
    }

    /// Checks the last token, whose `length` cells have brought their row to `filled`.
    fn check(&mut self, length: usize, filled: usize, is_last_row: bool, ended: Option<bool>) {
        // Only single cells may carry a row on to another line.
        let is_split = self.cells < filled || (ended == Some(true) && filled < self.columns);
        let runs_over = is_last_row && filled == self.columns && ended == Some(false);
        let is_wrong = filled > self.columns || (is_split && length > 1) || runs_over;
        if ended == Some(true) && (is_wrong || self.cells % self.columns != 0) {
            self.uneven
                .get_or_insert((self.line, self.cells.to_string()));
        }
        if is_wrong {
            self.uneven.get_or_insert((self.line, "more".to_owned()));
            self.refuse_if_uneven();
        }
    }

    fn refuse_if_uneven(&self) {
        if let Some((line, found)) = &self.uneven {
            let cause = format!("expected a row of length {}, found {found}", self.columns);
            refuse(*line, &cause);
        }
    }
}

/// Checks a token, and enters as much of it as fits after `filled` cells. Gives its length.
fn free_cells(token: &str, grid: &mut Grid, row: usize, filled: usize) -> usize {
    let is_digit = |byte: u8| (byte == b'0') | (byte == b'1');
    if !token.bytes().fold(true, |all, byte| all & is_digit(byte)) {
        refuse_token("a cell, 0 or 1", Some(token.trim_start_matches(['0', '1'])));
    }
    let starts = (grid.cell(row, filled + 1)..(row + 1) * grid.width).step_by(64);
    for (start, digits) in starts.zip(token.as_bytes().chunks(64)) {
        grid.free(start, to_bits(digits));
    }
    token.len()
}

/// Packs up to 64 binary digits, the first one lowest.
#[inline]
fn to_bits(digits: &[u8]) -> u64 {
    let eights = digits.chunks_exact(8);
    let rest = eights.remainder().iter().rev();
    let bits = rest.fold(0, |bits, digit| (bits << 1) | u64::from(digit & 1));
    eights.rev().fold(bits, |bits, eight| {
        // The product gathers the lowest bit of each byte into the top byte.
        let ones = eight.try_into().map_or(0, u64::from_le_bytes) & 0x0101_0101_0101_0101;
        (bits << 8) | (ones.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}
