//! The buffer behind `writeln!(console, ..)`, and the messages about bad input.

use std::cell::RefCell;
use std::fmt::{Arguments, Write as _};
use std::io::{self, ErrorKind, Write as _};

thread_local! {
    // Not in the console, since a reader that refuses the input must flush it too.
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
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
    let mut stdout = io::stdout();
    let written = stdout.write_all(OUTPUT.take().as_bytes());
    match written.and_then(|()| stdout.flush()) {
        Ok(()) => {}
        // Whoever reads, such as `head`, has all they want.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            eprintln!("error: cannot write the output: {error}");
            std::process::exit(1)
        }
    }
}

/// Prints the earlier answers and one line of error, then exits with code 1. Line 0 is unknown.
#[cold]
pub fn refuse(line: usize, cause: &str) -> ! {
    flush();
    match line {
        0 => eprintln!("error: {cause}"),
        _ => eprintln!("error: line {line}: {cause}"),
    }
    std::process::exit(1)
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
