/// An undirected graph on the nodes `1..=nodes`, in two flat arrays.
///
/// Read one with [`Edges`](crate::Edges). It holds 4 bytes for each node and 8 for each edge.
#[derive(Clone, Debug)]
pub struct Graph {
    // The neighbours of `node` are `targets[first[node]..first[node + 1]]`.
    first: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    /// Groups the edges, given as pairs of `ends`, by node with a counting sort.
    pub(crate) fn new(nodes: usize, ends: &[u32]) -> Self {
        let mut first = vec![0u32; nodes + 2];
        for &node in ends {
            first[node as usize] += 1;
        }
        let mut total = 0;
        for end in &mut first {
            total += *end;
            *end = total;
        }
        // Each list fills from its end, so the last edge goes first to keep the input's order.
        let mut targets = vec![0; ends.len()];
        for edge in ends.chunks_exact(2).rev() {
            for (from, to) in [(edge[0], edge[1]), (edge[1], edge[0])] {
                let slot = &mut first[from as usize];
                *slot -= 1;
                targets[*slot as usize] = to;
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

    /// The nodes joined to `node`, once for each edge, in the order of the input.
    ///
    /// O(1) for each neighbour. Panics if `node` is past the last node.
    #[inline]
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let list = self.first[node] as usize..self.first[node + 1] as usize;
        self.targets[list].iter().map(|&next| next as usize)
    }
}
