/// First in, first out. Unlike a `VecDeque`, it lets the compiler keep a search in registers.
#[derive(Debug, Default)]
pub struct Queue {
    // The nodes that wait are `slots[head..tail]`.
    slots: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue {
    #[inline(always)]
    pub fn waiting(&self) -> &[u32] {
        &self.slots[self.head..self.tail]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        self.head += 1;
        self.slots[self.head - 1] as usize
    }

    #[inline(always)]
    pub fn push(&mut self, node: usize) {
        if self.tail >= self.slots.len() {
            self.slots = with_room(std::mem::take(&mut self.slots), self.head);
            (self.head, self.tail) = (0, self.tail - self.head);
        }
        self.slots[self.tail] = node as u32;
        self.tail += 1;
    }
}

/// Drops the popped nodes from full slots, and leaves at least half of them free.
///
/// It takes them by value: a `&mut` would pin the whole search to memory.
#[cold]
#[inline(never)]
fn with_room(mut slots: Vec<u32>, popped: usize) -> Vec<u32> {
    slots.copy_within(popped.., 0);
    let wanted = 1024.max(2 * (slots.len() - popped));
    slots.resize(slots.len().max(wanted), 0);
    slots
}
