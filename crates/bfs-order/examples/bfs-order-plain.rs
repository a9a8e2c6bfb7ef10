//! BFS 방문 순서 (BFS Visit Order), on `std` alone: the nodes as BFS from node 1 visits them.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut read = || -> usize { words.next().unwrap().parse().unwrap() };

    // A list of neighbours for each node. Nodes count from 1, so slot 0 stays empty.
    let (nodes, edges) = (read(), read());
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); nodes + 1];
    for _ in 0..edges {
        let (a, b) = (read(), read());
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    // Printed in one go, since each `println!` is a slow call to the system.
    let mut output = String::new();
    for node in visit_order(&neighbours, 1) {
        output += &format!("{node}\n");
    }
    print!("{output}");
}

fn visit_order(neighbours: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    let mut visited: Vec<bool> = vec![false; neighbours.len()];
    let mut queue: VecDeque<usize> = VecDeque::new();
    visited[start] = true;
    queue.push_back(start);
    while let Some(node) = queue.pop_front() {
        order.push(node);
        for &next in &neighbours[node] {
            if !visited[next] {
                visited[next] = true; // marked as it enters the queue
                queue.push_back(next);
            }
        }
    }
    order
}
