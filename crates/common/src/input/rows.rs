//! The reader of a grid.

use super::state::{refuse, refuse_token, LINE, LINE_ENDED};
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
            ..Lines::default()
        };
        let starts_a_line = LINE_ENDED.get();
        let mut last_length = 0;
        for row in 1..=rows {
            let mut filled = 0;
            while filled < columns {
                let Some(token) = source.next_token() else {
                    lines.refuse_if_uneven();
                    refuse_token(&format!("row {row} of {rows}"), None);
                };
                if !token
                    .bytes()
                    .fold(true, |all, byte| all & (byte | 1 == b'1'))
                {
                    let bad = token.trim_start_matches(['0', '1']);
                    refuse_token("a cell, 0 or 1", Some(bad));
                }
                let first = filled + 1;
                last_length = token.len();
                filled += token.len();
                lines.add(token.len());
                // Only single cells may carry a row on to another line.
                let breaks_row = lines.cells < filled || (LINE_ENDED.get() && filled < columns);
                if filled > columns || (token.len() > 1 && breaks_row) {
                    lines.refuse_row();
                }
                let starts = (grid.cell(row, first)..).step_by(64);
                for (start, digits) in starts.zip(token.as_bytes().chunks(64)) {
                    grid.free(start, to_bits(digits));
                }
            }
        }
        if last_length < columns && !LINE_ENDED.get() {
            lines.refuse_row();
        }
        // One line for each row: they are rows, even if a long one makes up for a short one.
        if starts_a_line && lines.count == rows {
            lines.refuse_if_uneven();
        }
        grid
    }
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

/// Counts the cells on each line, to blame the right one when the rows do not add up.
#[derive(Default)]
struct Lines {
    columns: usize,
    count: usize,
    // The line of the last token, and its cells so far.
    line: usize,
    cells: usize,
    // The same for the first line that did not hold whole rows.
    uneven: Option<(usize, usize)>,
}

impl Lines {
    fn add(&mut self, cells: usize) {
        if self.line != LINE.get() {
            (self.line, self.cells) = (LINE.get(), 0);
            self.count += 1;
        }
        self.cells += cells;
        if LINE_ENDED.get() && self.cells % self.columns != 0 {
            self.uneven.get_or_insert((self.line, self.cells));
        }
    }

    fn refuse_if_uneven(&self) {
        if self.uneven.is_some() {
            self.refuse_row();
        }
    }

    fn refuse_row(&self) -> ! {
        let (line, cells) = self.uneven.unwrap_or((self.line, self.cells));
        let cut_short = self.uneven.is_none() && !LINE_ENDED.get();
        let found = if cut_short {
            "more".to_owned()
        } else {
            cells.to_string()
        };
        refuse(
            line,
            &format!("expected a row of length {}, found {found}", self.columns),
        )
    }
}
