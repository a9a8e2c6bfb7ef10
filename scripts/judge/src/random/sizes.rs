//! The sizes that a generator is asked for.
//!
//! It needs only `std`, since `testkit` includes this file to ask for the same ones.

pub const LARGEST_SIZE: u32 = 100;

/// `count` sizes that rise evenly from 1 to the largest.
pub fn rising(count: u64) -> impl Iterator<Item = u32> {
    let steps = u64::from(LARGEST_SIZE - 1);
    (0..count).map(move |index| 1 + (index * steps / (count - 1).max(1)) as u32)
}
