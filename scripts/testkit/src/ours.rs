//! What we ship. Anything else in `crates/` and `testcases/` is a user's, and fails no test of ours.

pub const PROBLEMS: [&str; 4] = ["bfs-order", "node-distance", "monster-maze", "boj-12851"];

/// Who stored a case, and where.
#[derive(PartialEq)]
pub(crate) enum Owner {
    We,
    UserInOurProblem,
    /// Only the user's own tests read it.
    UserInTheirProblem,
}

pub(crate) fn owner(problem: &str, input_file: &str) -> Owner {
    match (cases(problem), input_file.strip_suffix(".in")) {
        (None, _) => Owner::UserInTheirProblem,
        (Some(ours), Some(name)) if ours.contains(&name) => Owner::We,
        _ => Owner::UserInOurProblem,
    }
}

/// Both files of each of our cases, as paths from the workspace's folder.
pub fn case_files() -> impl Iterator<Item = String> {
    PROBLEMS.into_iter().flat_map(|problem| {
        let names = cases(problem).unwrap_or_default().iter();
        names.flat_map(move |name| {
            ["in", "out"].map(|end| format!("testcases/{problem}/{name}.{end}"))
        })
    })
}

/// The names of our cases, or `None` for a problem that a user added.
fn cases(problem: &str) -> Option<&'static [&'static str]> {
    Some(match problem {
        "bfs-order" => &[
            "beyond-statement-no-edges",
            "beyond-statement-one-node",
            "beyond-statement-self-loops",
            "edges-go-both-ways",
            "layers-not-depth-first",
            "neighbours-not-sorted",
            "only-last-edge-goes-both-ways",
            "queued-only-once",
            "repeated-edges",
            "sample",
            "start-has-no-edges",
            "unreachable-left-out",
            "wide-star-overruns-lists",
            "xl-long-path-overflows-recursion",
            "xl-too-large-for-a-matrix",
            "xl-wide-star-overruns-lists",
        ],
        "node-distance" => &[
            "beyond-statement-no-edges",
            "beyond-statement-self-loops",
            "beyond-statement-start-is-goal",
            "depth-first-detour",
            "edges-go-both-ways",
            "edges-kept-between-cases",
            "last-node-kept-between-cases",
            "marked-on-leaving",
            "marks-kept-between-cases",
            "no-path-is-zero-not-minus-one",
            "node-50-overflows-the-matrix",
            "queue-kept-between-cases",
            "reading-past-the-queues-tail",
            "reading-past-the-tail-leads-to-the-goal",
            "repeated-edges",
            "sample",
            "start-has-no-edges",
            "unreachable-is-zero",
            "xl-largest-goal-unreachable",
            "xl-longest-distance",
            "xl-mixed-sizes-stale-state",
            "xl-repeated-edges-overrun-lists",
            "xl-too-many-paths-to-list",
        ],
        "monster-maze" => &[
            "beyond-statement-monster-at-exit",
            "beyond-statement-monster-at-start",
            "beyond-statement-no-way-out",
            "beyond-statement-one-cell",
            "cells-not-moves",
            "column-minus-one-wraps",
            "depth-first-detour",
            "depth-first-in-any-order",
            "m-used-for-n",
            "monster-above-not-seen",
            "monster-on-the-left-not-seen",
            "must-go-left",
            "must-go-up",
            "must-leave-the-last-row",
            "n-used-for-m",
            "no-diagonal-moves",
            "no-wrapping-round",
            "queue-too-small",
            "row-minus-one-wraps",
            "rows-then-columns",
            "sample",
            "tests-the-wrong-cell",
            "walk-overflows-u8-or-char",
            "xl-200x200-longest-walk",
            "xl-200x200-open-floods-the-queue",
            "xl-200x200-with-detours",
            "xl-largest-of-baekjoon-2178",
            "xl-long-walk-of-baekjoon-2178",
            "xl-queue-too-small-for-baekjoon-2178",
            "xl-slip-in-one-direction-tall",
            "xl-slip-in-one-direction-wide",
        ],
        "boj-12851" => &[
            "doubling-zero-stays-at-zero",
            "pass-k-and-step-back",
            "passing-k-is-faster",
            "sample",
            "standing-still-above-zero",
            "standing-still-is-one-way",
            "step-onto-zero",
            "step-up-overruns-the-array",
            "two-moves-one-point",
            "walking-back-stops-at-k",
            "walking-ties-with-doubling",
            "ways-merge-at-two",
            "ways-merge-before-goal",
            "ways-of-a-tie-add-up",
            "xl-every-path-queued",
            "xl-far-from-zero",
            "xl-last-point-in-range",
            "xl-long-walk-then-double",
            "xl-most-ways",
            "xl-only-walking-back",
            "xl-step-back-from-last-point",
            "xl-step-onto-last-point",
            "xl-tie-after-128-seconds",
        ],
        _ => return None,
    })
}
