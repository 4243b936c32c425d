//! A hash table for the rare numbers, of which only one in twenty is ever spoken.

use std::sync::atomic::AtomicU32;

use crate::hardware::prefetch;
use crate::table::Word;

/// Linear probing.
pub struct Sparse<'a> {
    /// A number and its last turn. Turn 0 marks a free slot.
    slots: &'a [[AtomicU32; 2]],
    used: usize,
}

impl<'a> Sparse<'a> {
    pub fn new(zeroed: &'a [AtomicU32]) -> Self {
        Self { slots: zeroed.as_chunks().0, used: 0 }
    }

    /// Would `more` new numbers leave enough free slots to keep the searches short?
    pub fn has_room_for(&self, more: usize) -> bool {
        self.used + more < self.slots.len() / 8 * 7
    }

    #[inline]
    pub fn prefetch(&self, number: u32) {
        prefetch(self.slots, self.home(number));
    }

    /// Notes that `number` is spoken on `turn`, and gives the turn before, or 0 if it is new.
    #[inline(never)]
    pub fn swap_turn(&mut self, number: u32, turn: u32) -> u32 {
        let mut index = self.home(number);
        while self.slots[index][1].read() != 0 && self.slots[index][0].read() != number {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        let [key, last_turn] = &self.slots[index];
        key.write(number);
        let before = last_turn.replace(turn);
        self.used += usize::from(before == 0);
        before
    }

    /// Fibonacci hashing, scaled to the length of the table.
    #[inline]
    fn home(&self, number: u32) -> usize {
        let hash = u64::from(number).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }
}
