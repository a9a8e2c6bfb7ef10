//! 노드의 거리 (Node Distance), on `std` alone: the fewest edges from S to G, or 0.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut read = || -> usize { words.next().unwrap().parse().unwrap() };

    let cases = read();
    for case in 1..=cases {
        // Fresh lists for each case. Nodes count from 1, so slot 0 stays empty.
        let (nodes, edges) = (read(), read());
        let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); nodes + 1];
        for _ in 0..edges {
            let (a, b) = (read(), read());
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let (start, goal) = (read(), read());
        let answer = distance(&neighbours, start, goal).unwrap_or(0);
        println!("#{case} {answer}");
    }
}

fn distance(neighbours: &[Vec<usize>], start: usize, goal: usize) -> Option<usize> {
    let mut visited: Vec<bool> = vec![false; neighbours.len()];
    let mut queue: VecDeque<(usize, usize)> = VecDeque::new();
    visited[start] = true;
    queue.push_back((start, 0));
    while let Some((node, depth)) = queue.pop_front() {
        if node == goal {
            return Some(depth);
        }
        for &next in &neighbours[node] {
            if !visited[next] {
                visited[next] = true;
                queue.push_back((next, depth + 1));
            }
        }
    }
    None // the queue ran empty, so no path leads to the goal
}
