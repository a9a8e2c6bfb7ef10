//! What the console and its readers both know, and how a reader refuses bad input.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Write};

// proconio hands a reader nothing but tokens, so the rest has to travel beside them.
thread_local! {
    // The line of the last token, and whether that token ended it.
    pub static LINE: Cell<usize> = const { Cell::new(1) };
    pub static LINE_ENDED: Cell<bool> = const { Cell::new(true) };
    // A reader that sets this may get up to that many tokens as its next one, with their blanks.
    pub static TOKENS_WANTED: Cell<usize> = const { Cell::new(0) };
    // The sizes announced so far, over all cases.
    pub static NODES: Cell<usize> = const { Cell::new(0) };
    pub static EDGES: Cell<usize> = const { Cell::new(0) };
    pub static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn flush_output() {
    let written = OUTPUT.with_borrow_mut(|output| {
        let mut stdout = io::stdout();
        let written = stdout.write_all(output.as_bytes());
        output.clear();
        written.and_then(|()| stdout.flush())
    });
    match written {
        Ok(()) => {}
        // Whoever reads, such as `head`, has all they want.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            eprintln!("error: cannot write the output: {error}");
            std::process::exit(1)
        }
    }
}

/// Prints the earlier answers and one line of error, then exits with code 1.
#[cold]
pub fn refuse(line: usize, cause: &str) -> ! {
    flush_output();
    eprintln!("error: line {line}: {cause}");
    std::process::exit(1)
}

#[cold]
pub fn refuse_token(expected: &str, token: Option<&str>) -> ! {
    let found = token.map_or("the end of the input".to_owned(), quote);
    refuse(LINE.get(), &format!("expected {expected}, found {found}"))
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
