//! Sets the form of a sanitizer's report, and finds the user's line in it.

use memchr::{memchr, memmem};
use std::ffi::OsString;

/// How each frame of a report starts: `  [frame 0] dir/mine.cpp:7:12`.
const FRAME: &str = "  [frame ";

/// Leaks do not count, and every stop lists the frames that led to it, in the form that `find` reads.
pub fn variables() -> Vec<(String, OsString)> {
    let options = format!(
        "detect_leaks=0:handle_abort=1:handle_sigill=1:print_stacktrace=1:print_legend=0:\
        stack_trace_format='{FRAME}%n] %L'"
    );
    let set = |name: &str| (name.into(), options.clone().into());
    vec![set("ASAN_OPTIONS"), set("UBSAN_OPTIONS")]
}

/// The line of the file `name` in the first frame that has one. Any other text may be the program's
/// own, and a debug macro names lines too.
pub fn find(name: &str, text: &[u8]) -> Option<u32> {
    memmem::find_iter(text, FRAME).find_map(|start| {
        let frame = &text[start + FRAME.len()..];
        let frame = String::from_utf8_lossy(&frame[..memchr(b'\n', frame)?]);
        let place = format!("/{}", frame.split_once("] ")?.1);
        let (_, numbers) = place.rsplit_once(&format!("/{name}:"))?;
        numbers.split(':').next()?.trim_end().parse().ok()
    })
}

#[test]
fn only_a_frame_of_that_very_file_counts() {
    let line = |text: &str| find("mine.c", text.as_bytes());
    let others = "mine.c:1: x = 5\n  at ./mine.c:2\n  [frame 0] (a.out+0x1)\n\
        \x20 [frame 1] /lib/not mine.c:3\n  [frame 2] /lib/mine.cpp:4\n";
    assert_eq!(line(others), None);
    for place in ["mine.c:7", "./mine.c:7:12", "/내 [풀이] 2/mine.c:7"] {
        let report = format!("{others}  [frame 3] {place}\n  [frame 4] mine.c:9\n");
        assert_eq!(line(&report), Some(7));
    }
}
