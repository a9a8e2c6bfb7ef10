//! The search and the readers where the four problems do not take them.

use common::{Bfs, Console, Edges};
use proconio::read_value;
use proconio::source::once::OnceSource;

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
fn edges_take_numbers_of_every_length_and_nothing_after_them() {
    let others = [7, 12, 345, 6789, 10_234, 567_890, 9_999_999, 10_000_000].repeat(500);
    for gap in [" ", "  \n ", " 000000000"] {
        let edges: String = others
            .iter()
            .map(|other| format!("1{gap}{other}\n"))
            .collect();
        let text = edges + "5 6 7";
        let mut console = Console::from(text.as_str());
        let ours = read_value!(from &mut console, with Edges(10_000_000, others.len()));
        assert!(ours.neighbours(1).eq(others.iter().copied()));
        assert_eq!(read_value!(from &mut console, [u8; 3]), [5, 6, 7]);
    }
}

#[test]
fn readers_work_on_proconios_own_source() {
    let graph = read_value!(from OnceSource::from("1 3 2 1"), with Edges(3, 2));
    assert!(graph.neighbours(1).eq([3, 2]));
}
