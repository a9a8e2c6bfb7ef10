//! Appends a line for each event to the file in `BFS_TRACE_FILE`: a search's number, the event's
//! name and its values. `scripts/xtask/src/trace/record/events.rs` is the only reader.

use crate::Grid;
use std::cell::RefCell;
use std::fs::File;
use std::io::Write;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{mpsc, Mutex, OnceLock};
use std::thread::panicking;

// Past these a run is only summed up. The events are enough for a whole grid of the largest side.
const MOST_EVENTS: usize = 500_000;
const MOST_SEARCHES: usize = 1000;
const LARGEST_SIDE: usize = 250;
/// A search keeps this many events even when earlier ones have used up the run's.
const OWN_EVENTS: usize = 500;

static SEARCHES: AtomicUsize = AtomicUsize::new(0);
static EVENTS: AtomicUsize = AtomicUsize::new(0);
static LAST_NAMER: Mutex<Option<mpsc::Sender<(usize, usize)>>> = Mutex::new(None);
thread_local!(static NAMER: RefCell<Option<Namer>> = const { RefCell::new(None) });

/// One write for each line: threads cannot mix them, and a sudden exit loses none.
fn write(search: usize, event: String) {
    static FILE: OnceLock<Option<File>> = OnceLock::new();
    let open = |path| File::options().append(true).open(path).expect("no record");
    let file = FILE.get_or_init(|| std::env::var_os("BFS_TRACE_FILE").map(open));
    if let Some(mut file) = file.as_ref() {
        let line = format!("{search} {event}").replace(['\n', '\r'], " ") + "\n";
        file.write_all(line.as_bytes()).expect("cannot record");
    }
}

/// A closure may not leave its thread. Searches elsewhere send it nodes, to name at its end.
struct Namer {
    name_of: Box<dyn Fn(usize) -> String>,
    wanted: mpsc::Receiver<(usize, usize)>,
}

pub fn name_nodes<Name: ToString>(name_of: impl Fn(usize) -> Name + 'static) {
    let (sender, wanted) = mpsc::channel();
    let name_of = Box::new(move |node| name_of(node).to_string());
    *LAST_NAMER.lock().unwrap() = Some(sender);
    NAMER.set(Some(Namer { name_of, wanted }));
}

impl Namer {
    fn name(&self, (search, node): (usize, usize)) {
        write(search, format!("name {node} {}", (self.name_of)(node)));
    }
}

impl Drop for Namer {
    fn drop(&mut self) {
        // The closure may not have been meant for another thread's search.
        let name_all = || self.wanted.try_iter().for_each(|node| self.name(node));
        let _ = catch_unwind(AssertUnwindSafe(name_all));
    }
}

#[derive(Debug, Default)]
pub struct Recorder {
    search: usize,
    steps: usize,
    pushes: usize,
    events: usize,
    // The node popped last, and the depth of whatever is queued now.
    last: usize,
    next_depth: usize,
    is_searching: bool,
    is_cut: bool,
}

impl Recorder {
    /// `None` for a search past the last one that is recorded.
    pub fn begin(grid: Option<&Grid>) -> Option<Box<Self>> {
        let search = SEARCHES.fetch_add(1, Relaxed);
        if search == MOST_SEARCHES {
            write(search, "more".to_owned());
        }
        if search >= MOST_SEARCHES {
            return None;
        }
        write(search, "begin".to_owned());
        if let Some(grid) = grid {
            let (rows, columns) = (grid.rows, grid.width - 1);
            write(search, format!("grid {rows} {columns}"));
            for row in 1..=rows.min(LARGEST_SIDE) {
                let cells = (1..=columns.min(LARGEST_SIDE)).map(|column| grid.cell(row, column));
                let walls = cells.map(|cell| (grid.walls[cell / 64] >> (cell % 64)) & 1);
                let signs = String::from_iter(walls.map(|wall| ['.', '#'][wall as usize]));
                write(search, format!("row {signs}"));
            }
        }
        let mut recorder = Box::<Self>::default();
        recorder.search = search;
        Some(recorder)
    }

    pub fn start(&mut self, node: usize, is_new: bool) {
        self.next_depth = 0;
        self.reach(node, is_new, false);
    }

    #[inline(always)]
    pub fn pop(&mut self, popped: Option<(usize, usize)>) {
        self.is_searching = popped.is_some();
        if let Some((node, depth)) = popped {
            (self.steps, self.last, self.next_depth) = (self.steps + 1, node, depth + 1);
        }
        match popped {
            _ if self.is_cut => {}
            Some((node, depth)) => self.record("pop", node, depth),
            None => self.record("empty", 0, 0),
        }
    }

    #[inline(always)]
    pub fn reach(&mut self, node: usize, is_new: bool, is_shortest: bool) {
        self.pushes += usize::from(is_new);
        if !self.is_cut {
            self.record_edge(node, is_new, is_shortest);
        }
    }

    #[cold]
    fn record_edge(&mut self, node: usize, is_new: bool, is_shortest: bool) {
        let event = match (self.is_searching, is_new, is_shortest) {
            (false, false, _) => return,
            (false, true, _) => "start",
            (true, true, _) => "pushed",
            (true, false, true) => "tied",
            (true, false, false) => "skipped",
        };
        self.record(event, node, self.next_depth);
        if is_new && !self.is_cut {
            self.name(node);
        }
    }

    #[cold]
    fn record(&mut self, event: &str, node: usize, depth: usize) {
        self.events += 1;
        self.is_cut = EVENTS.fetch_add(1, Relaxed) >= MOST_EVENTS && self.events > OWN_EVENTS;
        let event = if self.is_cut { "cut" } else { event };
        write(self.search, format!("{event} {node} {depth}"));
    }

    fn name(&self, node: usize) {
        let elsewhere = LAST_NAMER.lock().unwrap().clone();
        NAMER.with_borrow(|here| match here {
            Some(namer) => namer.name((self.search, node)),
            None => drop(elsewhere.map(|namer| namer.send((self.search, node)))),
        });
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let (steps, pushes, stopped) = (self.steps, self.pushes, u8::from(self.is_searching));
        let (node, depth) = (self.last, self.next_depth.saturating_sub(1));
        if self.is_searching && self.is_cut {
            self.name(node);
        }
        let event = if panicking() { "panic" } else { "end" };
        let totals = format!("{event} {steps} {pushes} {node} {depth} {stopped}");
        write(self.search, totals);
    }
}
