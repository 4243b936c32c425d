//! The fast game.
//!
//! Play falls into runs of about eight turns. Each starts at 0, climbs, and ends on a new number:
//!
//! ```text
//! 0 8 108 592 11084 103943 3917115    0 7 26 149 1463 3220 47992 3091199    0 8 15 79 …
//! ```
//!
//! The higher a number, the likelier it is to be new, and to miss the cache. So a run has two
//! halves. **Small** numbers are in the cache, and are simply looked up. For **big** ones a bitset
//! tells whether they are new, and if so play goes on without waiting for main memory.
//!
//! A flat table with a slot for every number is fastest. A long game cannot afford that, and keeps
//! its **rare** numbers, most of which are never spoken, in a hash table.

use std::mem::replace;

use anyhow::Result;
use common::Progress;

use crate::hardware::{prefetch, with_table};
use crate::sparse::{QUEUE, Sparse};

/// A number is small if it is below the current turn divided by this.
const SMALL: usize = 128;
/// In a long game, a number is rare if it is above the last turn divided by this.
const RARE: usize = 6;
/// A game with more turns is long.
const LONG_GAME: u32 = 32_000_000;

/// The most small and big numbers in one pass of the loop. The compiler unrolls both, so each turn
/// of a run has branches of its own, which the processor learns to predict one by one.
const SMALL_STEPS: usize = 8;
const BIG_STEPS: usize = 3;
const PASS: usize = SMALL_STEPS + BIG_STEPS;
/// The turns between two looks at the progress, the room in the hash table, and what is small.
/// Each of them may queue a number.
const STRETCH: usize = QUEUE;

pub fn play(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    // A usual game fills two thirds of these slots.
    let as_long_game = || play_with::<true>(starting_numbers, turns, u64::from(turns) / 14);
    if turns > LONG_GAME {
        return as_long_game();
    }
    // The long game's way needs a third of the memory, if that is short.
    play_with::<false>(starting_numbers, turns, 0).or_else(|_| as_long_game())
}

/// A game that outgrows its hash table is played again with a larger one.
pub fn play_with<const IS_LONG: bool>(
    starting_numbers: &[u32],
    turns: u32,
    slots: u64,
) -> Result<u32> {
    // An age is less than `turns`, so in a short game only a starting number can be rare.
    let rare = turns as usize / if IS_LONG { RARE } else { 1 } + 1;
    let rare_starts = starting_numbers.iter().filter(|&&number| number as usize >= rare).count();
    let slots = slots + 2 * (rare_starts + if IS_LONG { STRETCH } else { 1 }) as u64;
    let words = turns as usize / 32 + 1;
    let spoken = with_table((words + rare + 1) as u64 + 2 * slots, |table| {
        let (is_spoken, table) = table.split_at_mut(words);
        let (last_spoken, table) = table.split_at_mut(rare + 1);
        let mut memory = Memory::<IS_LONG> { is_spoken, last_spoken, sparse: Sparse::new(table) };
        memory.recite(starting_numbers, turns as usize)
    })?;
    spoken.map_or_else(|| play_with::<IS_LONG>(starting_numbers, turns, 2 * slots), Ok)
}

struct Memory<'a, const IS_LONG: bool> {
    /// A bit for each number that an age can be. It is kept true for the big ones only.
    is_spoken: &'a mut [u32],
    /// The last turn of each number that is not rare, or 0 for never. One spare slot follows.
    last_spoken: &'a mut [u32],
    sparse: Sparse<'a>,
}

impl<const IS_LONG: bool> Memory<'_, IS_LONG> {
    /// The number spoken on turn `turns`, unless the hash table fills up first.
    fn recite(&mut self, starting_numbers: &[u32], turns: usize) -> Option<u32> {
        let (mut number, mut turn) = (0, 1);
        for &starting_number in starting_numbers {
            (number, turn) = (self.speak(starting_number as usize, turn), turn + 1);
        }
        let mut progress = Progress::new(turns as u64);
        while turn < turns {
            if IS_LONG && !self.sparse.has_room_for(STRETCH) {
                return None;
            }
            // A pass does not count its turns, so the last few are played one at a time.
            (number, turn) = match (turns - turn).min(STRETCH) {
                left @ PASS.. => self.play_runs(number, turn, turn + left - PASS),
                _ => (self.speak(number, turn), turn + 1),
            };
            if turn % (256 * STRETCH) < STRETCH {
                progress.set(turn as u64);
            }
        }
        Some(number as u32)
    }

    /// Speaks any number, and gives the next.
    fn speak(&mut self, number: usize, turn: usize) -> usize {
        if let Some(word) = self.is_spoken.get_mut(number / 32) {
            *word |= 1 << (number % 32);
        }
        let before = match number < self.last_spoken.len() - 1 {
            true => replace(&mut self.last_spoken[number], turn as u32),
            false => self.sparse.speak(number, turn),
        };
        if before == 0 { 0 } else { turn - before as usize }
    }

    /// Starts passes up to turn `last_start`, and gives the next number and its turn.
    #[inline(never)]
    fn play_runs(
        &mut self,
        mut number: usize,
        mut turn: usize,
        last_start: usize,
    ) -> (usize, usize) {
        let Self { is_spoken, last_spoken, sparse } = self;
        let (is_spoken, last_spoken) = (&mut **is_spoken, &mut **last_spoken);
        let (small, rare) = (turn.div_ceil(SMALL), last_spoken.len() - 1);
        // No sum here can overflow, and checking them would cost time.
        let age = |turn: usize, before: u32| turn.wrapping_sub(before as usize);

        'pass: while turn <= last_start {
            for _ in 0..SMALL_STEPS {
                let Some(slot) = last_spoken[..small].get_mut(number) else { break };
                (number, turn) = (age(turn, replace(slot, turn as u32)), turn.wrapping_add(1));
            }
            // That loop saves a test by giving a new number the age `turn - 0`, which is not small.
            if number == turn.wrapping_sub(1) {
                number = 0;
                continue;
            }
            for _ in 0..BIG_STEPS {
                if number < small {
                    continue 'pass;
                }
                // A rare number gets the spare slot, as a branch on the size would be mispredicted.
                let slot = if IS_LONG { number.min(rare) } else { number };
                prefetch(last_spoken, slot);
                let (word, bit) = (&mut is_spoken[number / 32], 1 << (number % 32));
                if *word & bit == 0 {
                    *word |= bit;
                    last_spoken[slot] = turn as u32;
                    if IS_LONG {
                        sparse.queue_if(number >= rare, number, turn);
                    }
                    (number, turn) = (0, turn.wrapping_add(1));
                    continue 'pass;
                }
                let before = match IS_LONG && number >= rare {
                    true => sparse.speak(number, turn),
                    false => replace(&mut last_spoken[slot], turn as u32),
                };
                (number, turn) = (age(turn, before), turn.wrapping_add(1));
            }
        }
        sparse.flush();
        (number, turn)
    }
}
