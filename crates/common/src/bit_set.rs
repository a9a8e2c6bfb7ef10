/// A set of small numbers, one bit each, so that a large search stays in the cache.
#[derive(Clone, Debug)]
pub(crate) struct BitSet(Vec<u64>);

impl BitSet {
    pub fn empty(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    pub fn full(size: usize) -> Self {
        Self(vec![u64::MAX; size.div_ceil(64)])
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] & (1 << (index % 64)) != 0
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// Removes `first + i` for each bit `i` that is set in `bits`.
    #[inline]
    pub fn remove_bits(&mut self, first: usize, bits: u64) {
        let spread = u128::from(bits) << (first % 64);
        self.0[first / 64] &= !(spread as u64);
        if spread >> 64 != 0 {
            self.0[first / 64 + 1] &= !((spread >> 64) as u64);
        }
    }
}
