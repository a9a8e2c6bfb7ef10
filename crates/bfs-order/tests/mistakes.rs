//! Most of the usual wrong programs, and the stored cases that they fail on.

use Mistake::*;

const SOLUTION: testkit::Solution = testkit::solution!();

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    DepthFirst,
    SortedNeighbours,
    OneWayEdges,
    MarkOnExit,
    NodesComeFromEdges,
}

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let numbers = testkit::numbers(input);
    let mut neighbours = vec![vec![]; numbers[0] + 1];
    for edge in numbers[2..].chunks(2) {
        neighbours[edge[0]].push(edge[1]);
        if mistake != Some(OneWayEdges) {
            neighbours[edge[1]].push(edge[0]);
        }
    }
    let (mut visited, mut waiting) = (vec![], vec![1]);
    if mistake == Some(NodesComeFromEdges) && neighbours[1].is_empty() {
        waiting.clear();
    }
    while !waiting.is_empty() {
        let node = waiting.remove(0);
        visited.push(node);
        let mut fresh = neighbours[node].clone();
        fresh.retain(|next| !visited.contains(next));
        if mistake != Some(MarkOnExit) {
            fresh.retain(|next| !waiting.contains(next));
        }
        if mistake == Some(SortedNeighbours) {
            fresh.sort();
        }
        waiting = if mistake == Some(DepthFirst) {
            [fresh, waiting]
        } else {
            [waiting, fresh]
        }
        .concat();
    }
    visited.iter().map(|node| node.to_string() + "\n").collect()
}

#[test]
fn each_mistake_is_caught() {
    SOLUTION.assert_caught(
        solve,
        &[
            (DepthFirst, "layers-not-depth-first"),
            (SortedNeighbours, "neighbours-not-sorted"),
            (OneWayEdges, "edges-go-both-ways"),
            (MarkOnExit, "queued-only-once"),
            (NodesComeFromEdges, "start-has-no-edges"),
        ],
    );
}
