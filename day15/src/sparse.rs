//! A hash table for the rare numbers, of which only one in twenty is ever spoken. New numbers
//! wait in a queue, so that their slots can be fetched from main memory all at once.

use std::mem::replace;

use crate::hardware::prefetch;

/// The most numbers that may be queued between two flushes.
pub const QUEUE: usize = 1024;

/// A number and its last turn. Turn 0 marks a free slot.
type Slot = [u32; 2];

/// Linear probing.
pub struct Sparse<'a> {
    slots: &'a mut [Slot],
    used: usize,
    queue: [Slot; QUEUE],
    queued: usize,
}

impl<'a> Sparse<'a> {
    pub fn new(zeroed: &'a mut [u32]) -> Self {
        Self { slots: zeroed.as_chunks_mut().0, used: 0, queue: [[0; 2]; QUEUE], queued: 0 }
    }

    /// Would `more` new numbers leave enough free slots to keep the searches short?
    pub fn has_room_for(&self, more: usize) -> bool {
        self.used + more < self.slots.len() / 8 * 7
    }

    /// If `is_wanted`, notes that `number` is spoken for the first time. This has no branch.
    #[inline]
    pub fn queue_if(&mut self, is_wanted: bool, number: usize, turn: usize) {
        self.queue[self.queued % QUEUE] = [number as u32, turn as u32];
        self.queued = self.queued.wrapping_add(is_wanted.into());
    }

    /// Notes that `number` is spoken on `turn`, and gives the turn before, or 0 if it is new.
    #[inline]
    pub fn speak(&mut self, number: usize, turn: usize) -> u32 {
        prefetch(self.slots, self.home(number as u32));
        self.flush();
        self.put([number as u32, turn as u32])
    }

    #[inline(never)]
    pub fn flush(&mut self) {
        let queued = std::mem::take(&mut self.queued);
        for &[number, _] in &self.queue[..queued] {
            prefetch(self.slots, self.home(number));
        }
        for index in 0..queued {
            self.put(self.queue[index]);
        }
    }

    #[inline]
    fn put(&mut self, [number, turn]: Slot) -> u32 {
        let mut index = self.home(number);
        while self.slots[index][1] != 0 && self.slots[index][0] != number {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        let [_, before] = replace(&mut self.slots[index], [number, turn]);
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
