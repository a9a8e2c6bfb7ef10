//! 숨바꼭질 2 (Hide and Seek 2), Baekjoon 12851, on `std` alone: the least time, and its ways.

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let k: usize = words.next().unwrap().parse().unwrap();

    let (seconds, ways) = fastest(n, k);
    println!("{seconds}\n{ways}");
}

fn fastest(n: usize, k: usize) -> (u32, u32) {
    let last = 2 * n.max(k); // no fastest walk goes further
    let mut time: Vec<Option<u32>> = vec![None; last + 1]; // `None` until it is visited
    let mut ways: Vec<u32> = vec![0; last + 1];
    let mut queue: VecDeque<(usize, u32)> = VecDeque::new();
    time[n] = Some(0);
    ways[n] = 1;
    queue.push_back((n, 0));
    while let Some((x, seconds)) = queue.pop_front() {
        if x == k {
            return (seconds, ways[k]);
        }
        for next in [x as isize - 1, x as isize + 1, x as isize * 2] {
            if next < 0 || next > last as isize {
                continue;
            }
            let next = next as usize;
            if time[next].is_none() {
                time[next] = Some(seconds + 1);
                queue.push_back((next, seconds + 1));
            }
            if time[next] == Some(seconds + 1) {
                ways[next] += ways[x]; // the first arrival, or a tie
            }
        }
    }
    unreachable!("walking always gets to K")
}
