//! Writes what each search does to the file in `BFS_TRACE_FILE`, for `cargo xtask trace`.
//!
//! Each line is a search's number, an event's name and its values. This is no part of the
//! public interface: `scripts/xtask/src/trace/record.rs` is its only reader.

use crate::Grid;
use std::cell::RefCell;
use std::fmt::Arguments;
use std::fs::File;
use std::io::{BufWriter, Write};

// Past these a run is only summed up. The events are enough for a whole grid of the largest side.
const MOST_EVENTS: usize = 500_000;
const MOST_SEARCHES: usize = 1000;
const LARGEST_SIDE: usize = 250;

#[derive(Default)]
struct Log {
    file: Option<BufWriter<File>>,
    searches: usize,
    events: usize,
    name_of: Option<Box<dyn Fn(usize) -> String>>,
}

thread_local! {
    static LOG: RefCell<Log> = RefCell::new(Log {
        file: std::env::var_os("BFS_TRACE_FILE").map(|path| {
            let file = File::options().append(true).open(path);
            BufWriter::new(file.expect("cannot open BFS_TRACE_FILE"))
        }),
        ..Log::default()
    });
}

/// Says how `cargo xtask trace` names the nodes.
#[macro_export]
macro_rules! name_nodes {
    ($name_of:expr) => {
        $crate::trace::name_nodes($name_of)
    };
}

pub fn name_nodes<Name: ToString>(name_of: impl Fn(usize) -> Name + 'static) {
    LOG.with_borrow_mut(|log| log.name_of = Some(Box::new(move |node| name_of(node).to_string())));
}

#[derive(Debug, Default)]
pub(crate) struct Recorder {
    search: usize,
    steps: usize,
    pushes: usize,
    last: (usize, usize),
    ran_empty: bool,
}

impl Recorder {
    pub fn start() -> Self {
        let mut recorder = Self::default();
        LOG.with_borrow_mut(|log| {
            recorder.search = log.searches;
            log.searches += 1;
        });
        recorder.write(format_args!("start"), true);
        recorder
    }

    pub fn grid(&self, grid: &Grid) {
        let columns = grid.width - 1;
        self.write(format_args!("grid {} {columns}", grid.rows), false);
        for row in 1..=grid.rows.min(LARGEST_SIDE) {
            let cells = (1..=columns.min(LARGEST_SIDE)).map(|column| grid.cell(row, column));
            let digits = cells.map(|cell| {
                if grid.walls[cell / 64] >> (cell % 64) & 1 == 1 {
                    '0'
                } else {
                    '1'
                }
            });
            self.write(format_args!("row {}", digits.collect::<String>()), false);
        }
    }

    pub fn run_empty(&mut self) {
        self.ran_empty = true;
    }

    pub fn pop(&mut self, node: usize, depth: usize) {
        self.steps += 1;
        (self.last, self.ran_empty) = ((node, depth), false);
        if self.has_room() {
            // Flushed, since a program may exit as soon as it has popped its goal.
            self.write(format_args!("pop {node} {depth}"), true);
        }
    }

    pub fn reach(&mut self, node: usize, seen: bool, settled: bool) {
        self.pushes += usize::from(!seen);
        if self.has_room() {
            let outcome = match (seen, settled) {
                (false, _) => "pushed",
                (true, false) => "tied",
                (true, true) => "skipped",
            };
            self.write(format_args!("{outcome} {node}"), false);
            if !seen {
                self.write_name(node);
            }
        }
    }

    fn write_name(&self, node: usize) {
        if let Some(name) = LOG.with_borrow(|log| Some(log.name_of.as_ref()?(node))) {
            self.write(
                format_args!("name {node} {}", name.replace('\n', " ")),
                false,
            );
        }
    }

    fn has_room(&self) -> bool {
        let events = LOG.with_borrow_mut(|log| {
            log.events += 1;
            log.events
        });
        if events == MOST_EVENTS {
            self.write(format_args!("cut"), true);
        }
        events < MOST_EVENTS
    }

    fn write(&self, event: Arguments<'_>, flush: bool) {
        if self.search < MOST_SEARCHES {
            self.write_always(event, flush);
        }
    }

    fn write_always(&self, event: Arguments<'_>, flush: bool) {
        LOG.with_borrow_mut(|log| {
            if let Some(file) = &mut log.file {
                let written = writeln!(file, "{} {event}", self.search);
                let flushed = written.and_then(|()| if flush { file.flush() } else { Ok(()) });
                flushed.expect("cannot write BFS_TRACE_FILE");
            }
        });
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let (steps, pushes, (node, depth)) = (self.steps, self.pushes, self.last);
        if steps > 0 {
            self.write_name(node);
        }
        let ran_empty = u8::from(self.ran_empty);
        self.write(
            format_args!("end {steps} {pushes} {node} {depth} {ran_empty}"),
            true,
        );
        if self.search == MOST_SEARCHES {
            self.write_always(format_args!("more"), true);
        }
    }
}
