//! Most of the usual wrong programs, and the stored cases that they fail on.

use std::collections::VecDeque;
use Mistake::*;

const SOLUTION: testkit::Solution = testkit::solution!();

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    DeduplicatedMoves,
    NeverPassK,
    MarkOnEntry,
    WalkIfNear,
    WalkBackToZero,
    AlwaysMove,
}

/// Marks on exit, so that each shortest path goes through the queue. Gives the answer and the pops.
fn search(input: &str, mistake: Option<Mistake>) -> (String, usize) {
    let [n, k] = testkit::numbers(input)[..] else {
        panic!("not two numbers")
    };
    match mistake {
        Some(WalkIfNear) if n > 1 && n.abs_diff(k) <= 2 => {
            return (format!("{}\n1\n", n.abs_diff(k)), 0)
        }
        Some(WalkBackToZero) if n > k => return (format!("{n}\n1\n"), 0),
        _ => {}
    }
    let last = if mistake == Some(NeverPassK) {
        n.max(k)
    } else {
        100_000
    };
    let (mut marked, mut queue) = (vec![false; last + 1], VecDeque::from([(n, 0)]));
    let (mut best, mut ways, mut pops) = (usize::MAX, 0, 0);
    while let Some((x, seconds)) = queue.pop_front() {
        if seconds > best {
            break;
        }
        pops += 1;
        let counts = seconds > 0 || x == 0 || mistake != Some(AlwaysMove);
        marked[x] = counts;
        if x == k && counts && seconds <= best {
            (best, ways) = (seconds, ways + 1);
        }
        let mut moves = vec![x.wrapping_sub(1), x + 1, 2 * x];
        if mistake == Some(DeduplicatedMoves) {
            moves.dedup();
        }
        for next in moves {
            if next <= last && !marked[next] {
                marked[next] = mistake == Some(MarkOnEntry) && next != k;
                queue.push_back((next, seconds + 1));
            }
        }
    }
    (format!("{best}\n{ways}\n"), pops)
}

#[test]
fn each_mistake_is_caught() {
    SOLUTION.assert_caught(
        |input, mistake| search(input, mistake).0,
        &[
            (DeduplicatedMoves, "two-moves-one-point"),
            (NeverPassK, "pass-k-and-step-back"),
            (NeverPassK, "passing-k-is-faster"),
            (MarkOnEntry, "ways-merge-at-two"),
            (MarkOnEntry, "ways-merge-before-goal"),
            (WalkIfNear, "walking-ties-with-doubling"),
            (WalkBackToZero, "walking-back-stops-at-k"),
            (AlwaysMove, "standing-still-above-zero"),
        ],
    );
}

#[test]
fn marking_on_entry_passes_the_sample() {
    assert_eq!(search("5 17", Some(MarkOnEntry)).0, "4\n2\n");
    assert_eq!(search("5 30", Some(MarkOnEntry)).0, "5\n1\n");
}

#[test]
fn marking_on_exit_is_right_but_wasteful() {
    let (input, expected) = SOLUTION.stored("xl-every-path-queued");
    assert_eq!(search(&input, None), (expected, 1_671_229));
}
