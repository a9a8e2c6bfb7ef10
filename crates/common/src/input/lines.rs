//! What a reader can learn about lines. proconio hands it nothing but tokens, so this is the
//! side channel between it and the console.

use super::output::{quote, refuse};
use proconio::source::Source;
use std::cell::Cell;
use std::io::BufRead;

thread_local! {
    // The line of the last token, or 0 if that token did not come from a console.
    pub static LINE: Cell<usize> = const { Cell::new(0) };
    // While this is set, a console's `is_empty` looks only at the rest of that line.
    pub static WITHIN_LINE: Cell<bool> = const { Cell::new(false) };
}

/// The next token. Only a console sets `LINE` again.
#[inline(always)]
pub fn next_token<R: BufRead>(source: &mut impl Source<R>) -> Option<&str> {
    LINE.with(|line| line.set(0));
    source.next_token()
}

/// Whether the last token was the last on its line, if the source knows. It waits to find out.
pub fn ends_line<R: BufRead>(source: &mut impl Source<R>) -> Option<bool> {
    WITHIN_LINE.set(true);
    let ended = (LINE.get() > 0).then(|| source.is_empty());
    WITHIN_LINE.set(false);
    ended
}

/// Refuses the last token, or the lack of one.
#[cold]
pub fn refuse_token(expected: &str, token: Option<&str>) -> ! {
    let found = token.map_or("the end of the input".to_owned(), quote);
    refuse(LINE.get(), &format!("expected {expected}, found {found}"))
}
