use crate::bit_set::BitSet;
use crate::Grid;

/// A breadth-first search: it keeps the queue, the marks and the depth; the caller writes the loop.
///
/// A whole search takes O(nodes + edges) time. It holds two bits for each node, and four bytes
/// for each node of the two layers that are in the queue.
///
/// ```
/// // Count the shortest paths through a diamond.
/// let edges: [&[usize]; 4] = [&[1, 2], &[0, 3], &[0, 3], &[1, 2]];
/// let mut ways = [1, 0, 0, 0];
/// let mut bfs = common::Bfs::new(4, 0);
/// while let Some((node, _depth)) = bfs.pop() {
///     for &next in edges[node] {
///         if bfs.reach(next) {
///             ways[next] += ways[node];
///         }
///     }
/// }
/// assert_eq!(ways, [1, 1, 1, 2]);
/// ```
#[derive(Debug)]
pub struct Bfs {
    // The queue is `layer[head..]` followed by `next_layer`.
    layer: Vec<u32>,
    head: usize,
    next_layer: Vec<u32>,
    next_depth: usize,
    // `seen` has every node that entered the queue; `settled` lacks those of the next layer.
    seen: BitSet,
    settled: BitSet,
    #[cfg(feature = "trace")]
    recorder: crate::trace::Recorder,
}

impl Bfs {
    /// Starts a search over the nodes `0..size`, with `start` in the queue.
    ///
    /// O(size / 64). Panics unless `start < size <= u32::MAX`.
    #[inline]
    pub fn new(size: usize, start: usize) -> Self {
        assert!(start < size && u32::try_from(size).is_ok());
        let mut bfs = Self::avoiding(BitSet::empty(size));
        bfs.reach(start);
        bfs
    }

    /// Starts a search that never enters a wall of `grid`, not even as its `start`.
    ///
    /// O(cells / 64). See [`Grid`] for an example.
    #[inline]
    pub fn on_grid(grid: &Grid, start: usize) -> Self {
        // Walls start out as seen, so they need no test of their own.
        let mut bfs = Self::avoiding(grid.walls.clone());
        #[cfg(feature = "trace")]
        bfs.recorder.grid(grid);
        bfs.reach(start);
        bfs
    }

    #[inline]
    fn avoiding(walls: BitSet) -> Self {
        Self {
            layer: Vec::new(),
            head: 0,
            next_layer: Vec::new(),
            next_depth: 0,
            seen: walls.clone(),
            settled: walls,
            #[cfg(feature = "trace")]
            recorder: crate::trace::Recorder::start(),
        }
    }

    /// Takes the oldest node from the queue, with its distance from the start.
    ///
    /// Amortised O(1). Gives `None` when the queue is empty.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, usize)> {
        if self.head == self.layer.len() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            self.head = 0;
            self.next_depth += 1;
            for &node in &self.layer {
                self.settled.insert(node as usize);
            }
        }
        #[cfg(feature = "trace")]
        self.recorder
            .pop(self.layer.get(self.head), self.next_depth - 1);
        let node = *self.layer.get(self.head)? as usize;
        self.head += 1;
        Some((node, self.next_depth - 1))
    }

    /// Follows an edge from the node popped last, and queues `next` if it is new.
    /// True if the edge ends a shortest path to `next`: the first one, or a tie.
    ///
    /// Amortised O(1). `next` must be below the search's size.
    #[inline]
    pub fn reach(&mut self, next: usize) -> bool {
        #[cfg(feature = "trace")]
        self.recorder
            .reach(next, self.seen.contains(next), self.settled.contains(next));
        if self.seen.contains(next) {
            return !self.settled.contains(next);
        }
        self.seen.insert(next);
        self.next_layer.push(next as u32);
        true
    }
}
