//! The buffer behind `writeln!(console, ..)`, and the messages about bad input.

use std::cell::{Cell, RefCell};
use std::fmt::{Arguments, Write as _};
use std::io::{self, ErrorKind, Write as _};
use std::mem::{take, ManuallyDrop};

thread_local! {
    // Not in the console, since a reader that refuses the input must flush it too.
    // Never dropped, so that it outlives a console that is a thread-local itself.
    static OUTPUT: RefCell<ManuallyDrop<String>> = const { RefCell::new(ManuallyDrop::new(String::new())) };
    // Exiting drops such a console, which must then keep quiet.
    pub static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

pub fn write(text: Arguments<'_>) {
    let buffered = OUTPUT.with_borrow_mut(|output| {
        output.write_fmt(text).expect("a value failed to format");
        output.len()
    });
    if buffered >= 1 << 15 {
        flush();
    }
}

pub fn flush() {
    if !send() {
        exit(0);
    }
}

/// Writes the buffer. False if whoever reads, such as `head`, has all they want.
pub fn send() -> bool {
    let text = OUTPUT.with_borrow_mut(|text| take(&mut **text));
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the output: {error}");
            exit(1)
        }
        result => result.is_ok(),
    }
}

fn exit(code: i32) -> ! {
    IS_EXITING.set(true);
    std::process::exit(code)
}

/// Prints the earlier answers and one line of error, then exits with code 1. Line 0 is unknown.
#[cold]
pub fn refuse(line: usize, cause: &str) -> ! {
    flush();
    match line {
        0 => eprintln!("error: {cause}"),
        _ => eprintln!("error: line {line}: {cause}"),
    }
    exit(1)
}

/// Makes a token short and safe to print.
pub fn quote(token: &str) -> String {
    if token.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return "bytes that are not text".to_owned();
    }
    match token.char_indices().nth(24) {
        Some((cut, _)) => format!("{:?}...", &token[..cut]),
        None => format!("{token:?}"),
    }
}
