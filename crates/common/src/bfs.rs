use crate::queue::Queue;
use crate::{Graph, Grid};

/// How many queued nodes have their edges fetched from memory together.
const LOOK_AHEAD: usize = 64;

/// A breadth-first search: it keeps the queue, the marks and the depth; the caller writes the loop.
///
/// A whole search takes O(nodes + edges) time. It holds two bits for each node, and at most
/// eight bytes for each node of the queue at its longest. A node past the search's size panics,
/// and `#[track_caller]` makes each panic name the caller's line.
///
/// ```
/// let diamond = [[1, 2], [0, 3], [0, 3], [1, 2]];
/// let mut distance = [0; 4];
/// let mut bfs = common::Bfs::new(4, 0);
/// while let Some((node, depth)) = bfs.pop() {
///     distance[node] = depth;
///     for next in diamond[node] {
///         bfs.push(next);
///     }
/// }
/// assert_eq!(distance, [0, 1, 1, 2]);
/// ```
#[derive(Debug)]
pub struct Bfs<'a> {
    queue: Queue,
    // The queue holds the rest of the layer that is being popped, and then the next layer.
    left_in_layer: usize,
    next_depth: usize,
    is_searching: bool,
    size: usize,
    marks: Vec<Marks>,
    graph: Option<&'a Graph>,
}

/// Two bits for each of 64 nodes, so that even a large search stays in the cache.
///
/// How ties work: a node is *seen* once it is queued, and *settled* once its layer starts to leave
/// the queue. In between it waits in the next layer, so any edge to it from the current layer ends
/// a path exactly as short as the first one. An edge to a settled node ends a longer path.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    seen: u64,
    settled: u64,
}

impl<'a> Bfs<'a> {
    /// A search over the nodes `0..size` with nothing queued yet. See [`Bfs::start`].
    ///
    /// O(size / 64). Panics unless `size <= u32::MAX`.
    ///
    /// ```
    /// assert_eq!(common::Bfs::empty(5).pop(), None);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn empty(size: usize) -> Self {
        assert!(u32::try_from(size).is_ok(), "too many nodes");
        Self {
            queue: Queue::default(),
            left_in_layer: 0,
            next_depth: 0,
            is_searching: false,
            size,
            marks: vec![Marks::default(); size.div_ceil(64)],
            graph: None,
        }
    }

    /// Queues `node` at depth 0, unless it was seen. True if it was queued.
    ///
    /// Amortised O(1). Call it before the first `pop` for many starts, or after `pop` gave `None`
    /// for the next component. In the middle of a search it panics.
    ///
    /// ```
    /// let mut bfs = common::Bfs::empty(9);
    /// assert!(bfs.start(4) && bfs.start(7) && !bfs.start(4));
    /// assert_eq!([bfs.pop(), bfs.pop(), bfs.pop()], [Some((4, 0)), Some((7, 0)), None]);
    /// assert!(!bfs.start(7) && bfs.start(8));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn start(&mut self, node: usize) -> bool {
        assert!(!self.is_searching, "start in the middle of a search");
        self.next_depth = 0;
        self.push(node)
    }

    /// Takes the oldest node from the queue, with its distance from the nearest start.
    ///
    /// Amortised O(1). Gives `None` when the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, usize)> {
        if self.left_in_layer == 0 {
            // All that waits now is the next layer.
            let layer = self.queue.waiting();
            self.is_searching = !layer.is_empty();
            if !self.is_searching {
                return None;
            }
            for &node in layer {
                let marks = &mut self.marks[node as usize / 64];
                marks.settled = marks.seen;
            }
            self.left_in_layer = layer.len();
            self.next_depth += 1;
        }
        if let Some(graph) = self.graph.filter(|_| self.left_in_layer % LOOK_AHEAD == 0) {
            graph.fetch(&self.queue.waiting()[..LOOK_AHEAD]);
        }
        self.left_in_layer -= 1;
        Some((self.queue.pop(), self.next_depth - 1))
    }

    /// Follows an edge from the node popped last, and queues `next` if it is new. True only then.
    ///
    /// Amortised O(1).
    ///
    /// ```
    /// let mut bfs = common::Bfs::new(3, 0);
    /// bfs.pop();
    /// assert!(bfs.push(1) && !bfs.push(1) && !bfs.push(0));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, next: usize) -> bool {
        let (marks, bit) = self.marks_of(next);
        if marks.seen & bit != 0 {
            return false;
        }
        marks.seen |= bit;
        self.queue.push(next);
        true
    }

    /// [`Bfs::push`] for counting paths: true if the edge ends a shortest path to `next`, as the
    /// first one or as a tie. One search may use both.
    ///
    /// Amortised O(1).
    ///
    /// ```
    /// let diamond = [[1, 2], [0, 3], [0, 3], [1, 2]];
    /// let mut ways = [1, 0, 0, 0];
    /// let mut bfs = common::Bfs::new(4, 0);
    /// while let Some((node, _depth)) = bfs.pop() {
    ///     for next in diamond[node] {
    ///         if bfs.reach(next) {
    ///             ways[next] += ways[node];
    ///         }
    ///     }
    /// }
    /// assert_eq!(ways, [1, 1, 1, 2]);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn reach(&mut self, next: usize) -> bool {
        // As `push`, but for one line. Calling it from here is measurably slower.
        let (marks, bit) = self.marks_of(next);
        if marks.seen & bit != 0 {
            return marks.settled & bit == 0;
        }
        marks.seen |= bit;
        self.queue.push(next);
        true
    }

    /// The word of marks that holds `node`, and its bit there.
    #[inline(always)]
    #[track_caller]
    fn marks_of(&mut self, node: usize) -> (&mut Marks, u64) {
        let (Some(marks), true) = (self.marks.get_mut(node / 64), node < self.size) else {
            past_the_size(node, self.size)
        };
        (marks, 1 << (node % 64))
    }

    /// True if `node` has been queued, or is a wall.
    ///
    /// O(1).
    ///
    /// ```
    /// let bfs = common::Bfs::new(3, 0);
    /// assert!(bfs.seen(0) && !bfs.seen(1));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn seen(&self, node: usize) -> bool {
        if node >= self.size {
            past_the_size(node, self.size);
        }
        self.marks[node / 64].seen & (1 << (node % 64)) != 0
    }
}

/// `crate::Bfs` is the search above, or its wrapper in a traced build.
impl<'a> crate::Bfs<'a> {
    /// [`Bfs::empty`], with `start` in the queue.
    #[inline(always)]
    #[track_caller]
    pub fn new(size: usize, start: usize) -> Self {
        Self::empty(size).starting_at(start)
    }

    /// `Bfs::from(graph)`, with `start` in the queue.
    #[inline(always)]
    #[track_caller]
    pub fn on_graph(graph: &'a Graph, start: usize) -> Self {
        Self::from(graph).starting_at(start)
    }

    /// `Bfs::from(grid)`, with `start` in the queue unless it is a wall.
    #[inline(always)]
    #[track_caller]
    pub fn on_grid(grid: &Grid, start: usize) -> Self {
        Self::from(grid).starting_at(start)
    }

    #[inline(always)]
    #[track_caller]
    fn starting_at(mut self, node: usize) -> Self {
        self.start(node);
        self
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn past_the_size(node: usize, size: usize) -> ! {
    panic!("node {node} is outside a search of size {size}")
}

/// A search over the nodes of `graph` with nothing queued yet, in O(nodes / 64). On a large graph
/// it is faster than [`Bfs::empty`], as it can fetch edges ahead of the search.
///
/// ```
/// let graph = common::Graph::undirected(2, [(1, 2)]);
/// assert!(common::Bfs::from(&graph).start(2));
/// ```
impl<'a> From<&'a Graph> for Bfs<'a> {
    #[inline(always)]
    fn from(graph: &'a Graph) -> Self {
        let mut bfs = Self::empty(graph.size());
        bfs.graph = Some(graph);
        bfs
    }
}

/// A search that never enters a wall of `grid`, with nothing queued yet, in O(cells / 64).
///
/// ```
/// let grid = common::Grid::new(1, 2, |_, column| column == 1);
/// let bfs = common::Bfs::from(&grid);
/// assert!(!bfs.seen(grid.cell(1, 1)) && bfs.seen(grid.cell(1, 2)));
/// ```
impl From<&Grid> for Bfs<'_> {
    #[inline(always)]
    #[track_caller]
    fn from(grid: &Grid) -> Self {
        let mut bfs = Self::empty(64 * grid.walls.len());
        // Walls start out as settled, so they need no test of their own.
        for (marks, &walls) in bfs.marks.iter_mut().zip(&grid.walls) {
            (marks.seen, marks.settled) = (walls, walls);
        }
        bfs
    }
}
