/// A graph on the nodes `1..=nodes`, in two flat arrays. Node 0 is there too, for those who
/// count from it.
///
/// It holds 4 bytes for each node and for each direction of an edge, and 8 more for each edge while
/// it is built. [`Edges`](crate::Edges) reads one.
#[derive(Clone, Debug)]
pub struct Graph {
    // The neighbours of `node` are `targets[first[node]..first[node + 1]]`.
    first: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    /// A graph in which the edge `(from, to)` leads one way.
    ///
    /// O(nodes + edges). Panics if an edge names a node past `nodes`.
    ///
    /// ```
    /// let graph = common::Graph::directed(3, [(1, 3), (2, 1), (1, 2)]);
    /// assert!(graph.neighbours(1).eq([3, 2]));
    /// assert_eq!(graph.neighbours(3).count(), 0);
    /// ```
    #[track_caller]
    pub fn directed(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::new(nodes, edges, |from, to| [(from, to)])
    }

    /// A graph in which each edge leads both ways.
    ///
    /// O(nodes + edges). Panics if an edge names a node past `nodes`.
    ///
    /// ```
    /// let ring = common::Graph::undirected(4, (1..=4).map(|node| (node, node % 4 + 1)));
    /// assert!(ring.neighbours(1).eq([2, 4]));
    /// ```
    #[track_caller]
    pub fn undirected(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::new(nodes, edges, |a, b| [(a, b), (b, a)])
    }

    /// Groups the directions of the edges by the node that they leave, with a counting sort.
    #[track_caller]
    fn new<const WAYS: usize>(
        nodes: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
        directions: impl Fn(u32, u32) -> [(u32, u32); WAYS],
    ) -> Self {
        let given = edges.into_iter();
        let mut edges = Vec::with_capacity(given.size_hint().0);
        for (a, b) in given {
            assert!(a.max(b) <= nodes, "edge ({a}, {b}) is past node {nodes}");
            edges.push((a as u32, b as u32));
        }
        assert!(nodes.max(edges.len()) < 1 << 31, "too large a graph");
        let mut first = vec![0u32; nodes + 2];
        for &(a, b) in &edges {
            for (from, _) in directions(a, b) {
                first[from as usize] += 1;
            }
        }
        for node in 1..first.len() {
            first[node] += first[node - 1];
        }
        // Each list fills from its end, so the last edge goes first to keep the input's order.
        let mut targets = vec![0; WAYS * edges.len()];
        let mut places = Vec::new();
        for batch in edges.rchunks(1024) {
            for &(a, b) in batch.iter().rev() {
                places.extend(directions(a, b).map(|(from, to)| {
                    first[from as usize] -= 1;
                    (first[from as usize], to)
                }));
            }
            // With a batch's slots known, the waits for memory overlap.
            for (slot, to) in places.drain(..) {
                targets[slot as usize] = to;
            }
        }
        Self { first, targets }
    }

    pub(crate) fn size(&self) -> usize {
        self.first.len() - 1
    }

    /// Brings the lists of `nodes` into the cache. Here the waits for memory overlap; in the
    /// search, each would stall it alone.
    pub(crate) fn fetch(&self, nodes: &[u32]) {
        let mut sum = 0u32;
        for &node in nodes {
            let (start, end) = (self.first[node as usize], self.first[node as usize + 1]);
            for at in [start, end.wrapping_sub(1)] {
                sum ^= self.targets.get(at as usize).unwrap_or(&0);
            }
        }
        std::hint::black_box(sum);
    }

    /// The nodes that an edge leads to from `node`, once for each edge, in the order of the edges.
    ///
    /// O(1) for each neighbour. Panics if `node` is past the last node.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        assert!(node < self.size(), "node {node} is not in the graph");
        let list = self.first[node] as usize..self.first[node + 1] as usize;
        self.targets[list].iter().map(|&next| next as usize)
    }
}
