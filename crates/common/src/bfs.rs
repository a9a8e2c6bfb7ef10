use crate::{Graph, Grid};

/// How many queued nodes have their edges fetched from memory together.
const LOOK_AHEAD: usize = 64;

/// A breadth-first search: it keeps the queue, the marks and the depth; the caller writes the loop.
///
/// A whole search takes O(nodes + edges) time. It holds two bits for each node, and at most
/// eight bytes for each node of the queue at its longest.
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
pub struct Bfs<'a> {
    // `queue[head..layer_end]` is the rest of this layer, and `queue[layer_end..tail]` the next.
    queue: Vec<u32>,
    head: usize,
    layer_end: usize,
    tail: usize,
    next_depth: usize,
    marks: Vec<Marks>,
    graph: Option<&'a Graph>,
    #[cfg(feature = "trace")]
    recorder: crate::trace::Recorder,
}

/// Two bits for each of 64 nodes, so that even a large search stays in the cache.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    // Every node that has entered the queue, and the same without the next layer.
    seen: u64,
    settled: u64,
}

impl<'a> Bfs<'a> {
    /// Starts a search over the nodes `0..size`, with `start` in the queue.
    ///
    /// O(size / 64). Panics unless `start < size <= u32::MAX`.
    #[inline]
    pub fn new(size: usize, start: usize) -> Self {
        assert!(start < size && u32::try_from(size).is_ok());
        let mut bfs = Self::with_marks(vec![Marks::default(); size.div_ceil(64)]);
        bfs.reach(start);
        bfs
    }

    /// Starts a search over the nodes of `graph`, with `start` in the queue.
    ///
    /// O(nodes / 64). On a large graph it is faster than [`Bfs::new`], as it can fetch edges
    /// ahead of the search. See [the crate's page](crate) for an example.
    #[inline]
    pub fn on_graph(graph: &'a Graph, start: usize) -> Self {
        let mut bfs = Self::new(graph.size(), start);
        bfs.graph = Some(graph);
        bfs
    }

    /// Starts a search that never enters a wall of `grid`, not even as its `start`.
    ///
    /// O(cells / 64). See [`Grid`] for an example.
    #[inline]
    pub fn on_grid(grid: &Grid, start: usize) -> Self {
        // Walls start out as seen, so they need no test of their own.
        let marks = grid.walls.iter().map(|&walls| Marks {
            seen: walls,
            settled: walls,
        });
        let mut bfs = Self::with_marks(marks.collect());
        #[cfg(feature = "trace")]
        bfs.recorder.grid(grid);
        bfs.reach(start);
        bfs
    }

    #[inline]
    fn with_marks(marks: Vec<Marks>) -> Self {
        Self {
            queue: vec![0; 1024],
            head: 0,
            layer_end: 0,
            tail: 0,
            next_depth: 0,
            marks,
            graph: None,
            #[cfg(feature = "trace")]
            recorder: crate::trace::Recorder::start(),
        }
    }

    /// Takes the oldest node from the queue, with its distance from the start.
    ///
    /// Amortised O(1). Gives `None` when the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, usize)> {
        if self.head == self.layer_end {
            if self.head == self.tail {
                #[cfg(feature = "trace")]
                self.recorder.run_empty();
                return None;
            }
            self.layer_end = self.tail;
            self.next_depth += 1;
            for &node in &self.queue[self.head..self.tail] {
                let marks = &mut self.marks[node as usize / 64];
                marks.settled = marks.seen;
            }
        }
        if let Some(graph) = self.graph.filter(|_| self.head % LOOK_AHEAD == 0) {
            graph.fetch(&self.queue[self.head..self.tail.min(self.head + LOOK_AHEAD)]);
        }
        let node = self.queue[self.head] as usize;
        self.head += 1;
        #[cfg(feature = "trace")]
        self.recorder.pop(node, self.next_depth - 1);
        Some((node, self.next_depth - 1))
    }

    /// Follows an edge from the node popped last, and queues `next` if it is new.
    /// True if the edge ends a shortest path to `next`: the first one, or a tie.
    ///
    /// Amortised O(1). `next` must be below the search's size.
    #[inline(always)]
    pub fn reach(&mut self, next: usize) -> bool {
        let (marks, bit) = (&mut self.marks[next / 64], 1 << (next % 64));
        #[cfg(feature = "trace")]
        self.recorder
            .reach(next, marks.seen & bit != 0, marks.settled & bit != 0);
        if marks.seen & bit != 0 {
            return marks.settled & bit == 0;
        }
        marks.seen |= bit;
        if self.tail >= self.queue.len() {
            self.queue = with_room(std::mem::take(&mut self.queue), self.head);
            self.layer_end -= self.head;
            self.tail -= self.head;
            self.head = 0;
        }
        self.queue[self.tail] = next as u32;
        self.tail += 1;
        true
    }
}

/// Drops the popped nodes from a full queue, and leaves at least half of it free.
///
/// It takes the queue by value: a `&mut Bfs` would keep the search's fields out of registers.
#[cold]
#[inline(never)]
fn with_room(mut queue: Vec<u32>, popped: usize) -> Vec<u32> {
    queue.copy_within(popped.., 0);
    queue.resize(queue.len().max(2 * (queue.len() - popped)), 0);
    queue
}
