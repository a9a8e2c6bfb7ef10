//! The search where the four problems do not take it.

use common::{Bfs, Graph, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::VecDeque;

#[test]
fn a_queue_that_grows_and_moves_keeps_its_order_and_depths() {
    // In a binary heap's numbering, BFS order is counting, and depth is the logarithm.
    let size = 100_000;
    let (mut bfs, mut expected) = (Bfs::new(size, 1), 1..size);
    while let Some((node, depth)) = bfs.pop() {
        assert_eq!(
            (Some(node), depth),
            (expected.next(), node.ilog2() as usize)
        );
        for child in [2 * node, 2 * node + 1]
            .into_iter()
            .filter(|&child| child < size)
        {
            assert!(bfs.reach(child), "new");
            assert!(bfs.reach(child), "a tie");
        }
        assert!(!bfs.reach(node) && !bfs.reach(1));
    }
    assert_eq!((expected.next(), bfs.pop()), (None, None));
}

#[test]
#[should_panic(expected = "node 10 is outside a search of size 10")]
fn a_node_past_the_size_panics() {
    Bfs::new(10, 0).reach(10);
}

#[test]
#[should_panic(expected = "node 10 is outside a search of size 10")]
fn push_checks_the_size_too() {
    Bfs::new(10, 0).push(10);
}

#[test]
#[should_panic(expected = "node 64 is outside a search of size 10")]
fn a_node_past_the_marks_panics_alike() {
    Bfs::new(10, 0).reach(64);
}

#[test]
#[should_panic(expected = "node 4 is outside a search of size 4")]
fn a_node_past_the_graph_panics() {
    Bfs::on_graph(&Graph::directed(3, []), 4);
}

#[test]
#[should_panic(expected = "in the middle of a search")]
fn a_start_after_a_pop_panics_even_if_nothing_waits() {
    let mut bfs = Bfs::new(10, 0);
    bfs.pop();
    bfs.start(1);
}

#[test]
#[should_panic(expected = "edge (1, 4) is past node 3")]
fn an_edge_past_the_last_node_panics() {
    Graph::directed(3, [(1, 4)]);
}

#[test]
fn many_edges_keep_their_order() {
    let nodes = 5000;
    let spokes = || (1..=nodes).map(|node| (0, node));
    let one_way = Graph::directed(nodes, spokes());
    let both_ways = Graph::undirected(nodes, spokes());
    assert!(one_way.neighbours(0).eq(1..=nodes) && both_ways.neighbours(0).eq(1..=nodes));
    assert!((1..=nodes).all(|node| both_ways.neighbours(node).eq([0])));
}

#[test]
fn reach_outside_a_search_queues_at_the_next_depth() {
    let mut bfs = Bfs::new(3, 0);
    assert!(bfs.reach(1));
    assert_eq!(
        [bfs.pop(), bfs.pop(), bfs.pop()],
        [Some((0, 0)), Some((1, 0)), None]
    );
    assert!(bfs.reach(2));
    assert_eq!(bfs.pop(), Some((2, 1)));
}

#[test]
fn push_counts_each_cell_of_a_component_once() {
    // Baekjoon 2667's shape of task: blocks with many ties in them.
    let map = [b"111.11", b"111.11", b"111..."];
    let grid = Grid::new(3, 6, |row, column| map[row - 1][column - 1] == b'1');
    let mut bfs = Bfs::from(&grid);
    let sizes = [grid.cell(1, 1), grid.cell(1, 5)].map(|first| {
        let mut size = usize::from(bfs.start(first));
        while let Some((cell, _)) = bfs.pop() {
            for next in grid.neighbours(cell) {
                size += usize::from(bfs.push(next));
            }
        }
        size
    });
    assert_eq!(sizes, [9, 4]);
}

#[test]
fn a_wall_is_never_a_tie() {
    // The walls below lie in a word of marks that no layer has settled.
    let grid = Grid::new(2, 200, |row, _| row == 1);
    let mut bfs = Bfs::on_grid(&grid, grid.cell(1, 1));
    let (cell, _) = bfs.pop().unwrap();
    let reached = grid.neighbours(cell).map(|next| bfs.reach(next));
    assert_eq!(reached, [false, false, false, true]);
}

#[test]
fn neighbours_are_up_down_left_and_right() {
    let grid = Grid::new(3, 4, |_, _| true);
    let around = grid.neighbours(grid.cell(2, 3));
    let places = around.map(|cell| grid.position(cell));
    assert_eq!(places, [(1, 3), (3, 3), (2, 2), (2, 4)]);
}

#[test]
fn a_step_of_any_length_stays_inside_the_grid() {
    let grid = Grid::new(3, 4, |row, _| row != 2);
    let offsets = || (-9..=9).chain([isize::MIN, isize::MAX]);
    for (row, column) in (1..=3).flat_map(|row| (1..=4).map(move |column| (row, column))) {
        for (down, right) in offsets().flat_map(|down| offsets().map(move |right| (down, right))) {
            let (r, c) = (row as i128 + down as i128, column as i128 + right as i128);
            let is_inside = (1..=3).contains(&r) && (1..=4).contains(&c);
            let step = grid.step(grid.cell(row, column), down, right);
            assert_eq!(step, is_inside.then(|| grid.cell(r as usize, c as usize)));
        }
    }
}

#[test]
fn the_size_is_just_enough_for_every_neighbour() {
    for (rows, columns) in [(1, 1), (3, 63), (70, 2)] {
        let grid = Grid::new(rows, columns, |_, _| true);
        let last = grid.neighbours(grid.cell(rows, columns)).into_iter().max();
        assert_eq!(last, Some(grid.size() - 1));
    }
}

#[test]
#[should_panic(expected = "row 0, column 3 is outside a grid of 4 x 5")]
fn a_cell_outside_the_grid_is_named() {
    Grid::new(4, 5, |_, _| true).cell(0, 3);
}

#[test]
fn a_grid_has_its_maps_walls_and_a_border() {
    let is_free = |row: usize, column: usize| (row * 7 + column) % 3 != 0;
    for (rows, columns) in [(0, 0), (1, 1), (3, 63), (3, 64), (70, 2), (5, 200)] {
        let grid = Grid::new(rows, columns, is_free);
        let bfs = Bfs::from(&grid);
        for (row, column) in (1..=rows).flat_map(|row| (1..=columns).map(move |c| (row, c))) {
            let cell = grid.cell(row, column);
            assert_eq!(grid.position(cell), (row, column));
            assert_eq!(bfs.seen(cell), !is_free(row, column));
            let outside = [row == 1, row == rows, column == 1, column == columns];
            for (next, is_outside) in grid.neighbours(cell).into_iter().zip(outside) {
                assert!(!is_outside || bfs.seen(next));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12851),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn starts_restarts_and_ties_agree_with_the_textbook(
        edges in prop::collection::vec((0..=300usize, 0..=300usize), 0..700),
        rounds in prop::collection::vec(prop::collection::vec(0..=300usize, 1..4), 1..9),
        is_directed: bool,
        mut pushes: u64,
    ) {
        let mut lists = vec![vec![]; 301];
        for &(a, b) in &edges {
            lists[a].push(b);
            lists[b].extend((!is_directed).then_some(a));
        }
        let graph = if is_directed { Graph::directed(300, edges) } else { Graph::undirected(300, edges) };
        let (mut bfs, mut queue, mut found) = (Bfs::from(&graph), VecDeque::new(), vec![None; 301]);
        for (round, starts) in rounds.into_iter().enumerate() {
            for start in starts {
                prop_assert_eq!(bfs.start(start), found[start].is_none());
                queue.extend(found[start].is_none().then_some((start, 0)));
                found[start].get_or_insert((round, 0));
            }
            while let Some((node, depth)) = queue.pop_front() {
                prop_assert_eq!(bfs.pop(), Some((node, depth)));
                prop_assert!(graph.neighbours(node).eq(lists[node].iter().copied()));
                for &next in &lists[node] {
                    let is_new = found[next].is_none();
                    prop_assert_eq!(bfs.seen(next), !is_new);
                    queue.extend(is_new.then_some((next, depth + 1)));
                    let first = *found[next].get_or_insert((round, depth + 1));
                    // Each bit picks one of the two calls, so that they mix in every way.
                    pushes = pushes.rotate_left(1);
                    if pushes % 2 == 1 {
                        prop_assert_eq!(bfs.push(next), is_new);
                    } else {
                        prop_assert_eq!(bfs.reach(next), first == (round, depth + 1));
                    }
                }
            }
            prop_assert_eq!(bfs.pop(), None);
        }
    }
}
