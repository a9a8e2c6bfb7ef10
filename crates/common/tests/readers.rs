//! The readers where the four problems do not take them.

use common::{Bfs, Console, Edges, Grid, Number, Rows, SIZE_LIMIT};
use proconio::read_value;
use proconio::source::once::OnceSource;
use proconio::source::Source;
use std::cell::RefCell;
use std::process::Command;

#[test]
fn edges_take_numbers_of_every_length_and_nothing_after_them() {
    let others = [7, 12, 345, 6789, 10_234, 567_890, 9_999_999, 10_000_000].repeat(500);
    for gap in [" ", "  \n ", " 000000000"] {
        let edges: String = others
            .iter()
            .map(|other| format!("1{gap}{other}\n"))
            .collect();
        let text = edges + "5 6 7";
        let mut console = Console::from(text.as_str());
        let ours = read_value!(from &mut console, with Edges(10_000_000, others.len()));
        assert!(ours.neighbours(1).eq(others.iter().copied()));
        assert_eq!(read_value!(from &mut console, [u8; 3]), [5, 6, 7]);
    }
}

#[test]
fn readers_work_on_proconios_own_source() {
    let graph = read_value!(from OnceSource::from("1 3 2 1"), with Edges(3, 2));
    assert!(graph.neighbours(1).eq([3, 2]));
    let grid = read_value!(from OnceSource::from("1 0 1\n7"), with Rows(1, 3));
    assert_eq!(free_cells(&grid, 1, 3), [true, false, true]);
}

fn free_cells(grid: &Grid, rows: usize, columns: usize) -> Vec<bool> {
    let bfs = Bfs::from(grid);
    let cells = (0..rows * columns).map(|at| grid.cell(at / columns + 1, at % columns + 1));
    cells.map(|cell| !bfs.seen(cell)).collect()
}

#[test]
fn rows_of_any_width_hold_their_digits() {
    for (columns, gap) in (1..140).flat_map(|columns| [(columns, ""), (columns, " ")]) {
        let free: Vec<bool> = (0..3 * columns).map(|at| at * at % 7 < 3).collect();
        let digits: Vec<_> = free
            .iter()
            .map(|&free| if free { "1" } else { "0" })
            .collect();
        let lines: Vec<_> = digits.chunks(columns).map(|row| row.join(gap)).collect();
        let grid = read_value!(from Console::from(&*lines.join("\n")), with Rows(3, columns));
        assert_eq!(free_cells(&grid, 3, columns), free, "{columns} columns");
    }
}

/// Runs `program`, which exits, in a fresh copy of the calling test. Gives all that it showed.
fn in_own_process(test: &str, program: fn()) -> (Option<i32>, String, String) {
    if std::env::var_os("IN_OWN_PROCESS").is_some() {
        program();
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args([test, "--nocapture"])
        .env("IN_OWN_PROCESS", "");
    let (output, text) = (command.output().unwrap(), |bytes| {
        String::from_utf8(bytes).unwrap()
    });
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn an_error_on_proconios_own_source_names_no_line() {
    let (code, _, error) = in_own_process("names_no_line", || {
        let mut console = Console::from("\n\n7");
        read_value!(from &mut console, u8);
        read_value!(from OnceSource::from("\nx"), with Number("an age", 0..=9));
    });
    let expected = "error: expected an age from 0 to 9, found \"x\"\n";
    assert_eq!((code, &*error), (Some(1), expected));
}

#[test]
fn a_token_may_be_as_long_as_the_size_limit_and_no_longer() {
    let (code, _, error) = in_own_process("and_no_longer", || {
        let token = "1".repeat(SIZE_LIMIT);
        let mut console = Console::from(&*format!("{token}\n{token}1\n"));
        drop(read_value!(from &mut console, [String; 2]));
    });
    let expected = "error: line 2: a token is longer than 20000000 bytes\n";
    assert_eq!((code, &*error), (Some(1), expected));
}

#[test]
fn flushed_output_survives_an_exit() {
    let (code, printed, _) = in_own_process("survives_an_exit", || {
        let mut console = Console::from("");
        write!(console, "the answer");
        console.flush();
        std::process::exit(7);
    });
    assert!(
        code == Some(7) && printed.ends_with("the answer"),
        "{printed}"
    );
}

/// Prints each number of `input` through a console that only the end of its thread drops.
fn echo_through_a_thread_local(input: &'static str) {
    thread_local!(static IO: RefCell<Console> = RefCell::new(Console::from("")));
    let echo = move |console: &mut Console| {
        *console = Console::from(input);
        while !console.is_empty() {
            let digit = read_value!(from &mut *console, with Number("a digit", 0..=9));
            write!(console, "<{digit}>");
        }
        write!(console, "<end>");
    };
    let thread = std::thread::spawn(move || IO.with_borrow_mut(echo));
    thread.join().unwrap();
    std::process::exit(0);
}

#[test]
fn a_thread_local_console_keeps_its_output() {
    let (code, printed, error) =
        in_own_process("keeps_its_output", || echo_through_a_thread_local("1 2"));
    assert_eq!((code, &*error), (Some(0), ""));
    assert!(printed.ends_with("<1><2><end>"), "{printed}");
}

#[test]
fn a_thread_local_console_adds_nothing_to_an_error() {
    let (code, printed, error) =
        in_own_process("adds_nothing", || echo_through_a_thread_local("1 x 3"));
    let expected = "error: line 1: expected a digit from 0 to 9, found \"x\"\n";
    assert_eq!((code, &*error), (Some(1), expected));
    assert!(printed.ends_with("<1>"), "{printed}");
}
