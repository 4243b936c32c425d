//! A hash table for the large numbers, of which only one in eighteen is ever spoken. Unlike a
//! library's map, it can fetch a slot before it is needed.

use std::mem::replace;

use crate::hardware::prefetch;

/// Linear probing over `[number, last turn]` slots. Turn 0 marks a free slot.
pub struct Sparse<'a> {
    slots: &'a mut [[u32; 2]],
    used: usize,
}

impl<'a> Sparse<'a> {
    pub fn new(zeroed: &'a mut [u32]) -> Self {
        Self { slots: zeroed.as_chunks_mut().0, used: 0 }
    }

    /// Would `more` new numbers leave enough free slots to keep the searches short?
    pub fn has_room_for(&self, more: usize) -> bool {
        self.used + more < self.slots.len() / 8 * 7
    }

    /// Fibonacci hashing, scaled to the length of the table.
    #[inline]
    fn home(&self, number: usize) -> usize {
        let hash = (number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn prefetch(&self, number: usize) {
        prefetch(self.slots, self.home(number));
    }

    /// Notes that `number` is spoken on `turn`, and gives the turn before, or 0 if it is new.
    #[inline]
    pub fn speak(&mut self, number: usize, turn: usize) -> usize {
        let mut index = self.home(number);
        while self.slots[index][1] != 0 && self.slots[index][0] != number as u32 {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        let [_, before] = replace(&mut self.slots[index], [number as u32, turn as u32]);
        self.used += usize::from(before == 0);
        before as usize
    }
}
