//! Most of the usual wrong programs, and the stored cases that they fail on.

use std::collections::VecDeque;
use Mistake::*;

const SOLUTION: testkit::Solution = testkit::solution!();

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    DepthFirst,
    OneWayEdges,
    EdgesKept,
    EdgesOfNode50Kept,
    MarksKept,
    MinusOne,
}

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let numbers = testkit::numbers(input);
    let mut pairs = numbers[1..].chunks(2).map(|pair| (pair[0], pair[1]));
    let (mut edges, mut marked, mut output) = (vec![], vec![], String::new());
    for case in 1..=numbers[0] {
        edges.retain(|&(from, _)| {
            mistake == Some(EdgesKept) || (mistake == Some(EdgesOfNode50Kept) && from == 50)
        });
        marked.retain(|_| mistake == Some(MarksKept));
        let (_, count) = pairs.next().unwrap();
        for (a, b) in pairs.by_ref().take(count) {
            edges.push((a, b));
            edges.extend((mistake != Some(OneWayEdges)).then_some((b, a)));
        }
        let (start, goal) = pairs.next().unwrap();
        let mut answer = if mistake == Some(MinusOne) { -1 } else { 0 };
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((node, depth)) = waiting.pop_front() {
            if marked.contains(&node) {
                continue;
            }
            marked.push(node);
            if node == goal {
                answer = depth;
            }
            for &(_, next) in edges.iter().rev().filter(|edge| edge.0 == node) {
                let place = if mistake == Some(DepthFirst) {
                    0
                } else {
                    waiting.len()
                };
                waiting.insert(place, (next, depth + 1));
            }
        }
        output += &format!("#{case} {answer}\n");
    }
    output
}

#[test]
fn each_mistake_is_caught() {
    SOLUTION.assert_caught(
        solve,
        &[
            (DepthFirst, "depth-first-detour"),
            (OneWayEdges, "edges-go-both-ways"),
            (EdgesKept, "edges-kept-between-cases"),
            (EdgesOfNode50Kept, "node-50-overflows-the-matrix"),
            (MarksKept, "marks-kept-between-cases"),
            (MinusOne, "no-path-is-zero-not-minus-one"),
            (MinusOne, "unreachable-is-zero"),
        ],
    );
}
