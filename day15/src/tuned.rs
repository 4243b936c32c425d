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
//! A new big number is **held** back, and is written down only when the next one comes. Until a
//! store's address is known, the processor may keep later loads waiting, and a big number is known
//! only after a slow load. The held one's address has been known for a whole run.
//!
//! A flat table with a slot for every number is fastest. A long game cannot afford that, and keeps
//! its **rare** numbers, the highest ones, in a hash table.

use std::mem::replace;
use std::sync::atomic::AtomicU32;

use anyhow::Result;
use common::Progress;

use crate::hardware::prefetch;
use crate::sparse::Sparse;
use crate::table::{Word, with_table};

/// A number is small if it is below the current turn divided by this.
const SMALL: usize = 128;
/// In a long game, a number is rare if it is above the last turn divided by this.
const RARE: u32 = 6;
/// A game with more turns is long.
const LONG_GAME: u32 = 32_000_000;

/// The most small and big numbers in one pass of the loop. The compiler unrolls both, so each turn
/// of a run has branches of its own, which the processor learns to predict one by one.
const SMALL_STEPS: usize = 8;
const BIG_STEPS: usize = 3;
const PASS: usize = SMALL_STEPS + BIG_STEPS;
/// The turns between two looks at the progress, the room in the hash table, and what is small.
const STRETCH: usize = 1024;

pub fn play(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    // A usual game fills over half of these slots.
    let as_long_game = || play_with(starting_numbers, turns, turns / RARE, u64::from(turns) / 14);
    if turns > LONG_GAME {
        return as_long_game();
    }
    // An age is less than `turns`, so here only a starting number can be rare. If memory is short,
    // the long game's way needs a third of it.
    play_with(starting_numbers, turns, turns, 0).or_else(|_| as_long_game())
}

/// Numbers above `highest_flat` are rare. A game that outgrows the `slots` of its hash table is
/// played again with more.
pub fn play_with(
    starting_numbers: &[u32],
    turns: u32,
    highest_flat: u32,
    slots: u64,
) -> Result<u32> {
    match try_to_play(starting_numbers, turns, highest_flat, slots)? {
        Some(spoken) => Ok(spoken),
        None => play_with(starting_numbers, turns, highest_flat, 2 * (slots + STRETCH as u64)),
    }
}

/// Gives `None` if the game outgrows the `slots` of its hash table.
pub fn try_to_play(
    starting_numbers: &[u32],
    turns: u32,
    highest_flat: u32,
    slots: u64,
) -> Result<Option<u32>> {
    let rare_starts = starting_numbers.iter().filter(|&&number| number > highest_flat).count();
    let slots = slots + 2 * (rare_starts + STRETCH) as u64;
    let words = turns as usize / 32 + 1;
    let flat = highest_flat as usize + 1;
    with_table((words + flat) as u64 + 2 * slots, |table| {
        let (is_spoken, table) = table.split_at(words);
        let (last_spoken, table) = table.split_at(flat);
        let mut memory = Memory { is_spoken, last_spoken, sparse: &mut Sparse::new(table) };
        memory.recite(starting_numbers, turns as usize)
    })
}

struct Memory<'a, 'b> {
    /// A bit for each number that an age can be. It is kept true for the big ones only: what is small
    /// only grows, so a small number never needs its bit again.
    is_spoken: &'a [AtomicU32],
    /// The last turn of each number that is not rare, or 0 for never.
    last_spoken: &'a [AtomicU32],
    sparse: &'a mut Sparse<'b>,
}

impl Memory<'_, '_> {
    /// The number spoken on turn `turns`, unless the hash table fills up first.
    fn recite(&mut self, starting_numbers: &[u32], turns: usize) -> Option<u32> {
        let mut number = 0;
        let mut turn = 1;
        for &starting_number in starting_numbers {
            number = self.speak(starting_number as usize, turn);
            turn += 1;
        }
        let progress = Progress::new(turns as u64);
        while turn < turns {
            if !self.sparse.has_room_for(STRETCH) {
                return None;
            }
            // A pass does not count its turns, so the last few are played one at a time.
            let stretch = (turns - turn).min(STRETCH);
            if stretch >= PASS {
                (number, turn) = self.play_runs(number, turn, turn + stretch - PASS, turns);
            } else {
                number = self.speak(number, turn);
                turn += 1;
            }
            if turn % (256 * STRETCH) < STRETCH {
                progress.set(turn as u64);
            }
        }
        Some(number as u32)
    }

    /// Speaks any number, and gives the next.
    fn speak(&mut self, number: usize, turn: usize) -> usize {
        self.mark_spoken(number);
        let before = self.swap_turn(number, turn as u32);
        if before == 0 { 0 } else { turn - before as usize }
    }

    /// Notes that a new number was spoken on `turn`. Unlike `swap_turn`, this does not load its slot.
    #[inline(always)]
    fn write_down(&mut self, number: usize, turn: u32) {
        self.mark_spoken(number);
        match self.last_spoken.get(number) {
            Some(slot) => slot.write(turn),
            None => _ = self.sparse.swap_turn(number as u32, turn),
        }
    }

    #[inline(always)]
    fn mark_spoken(&mut self, number: usize) {
        if let Some(word) = self.is_spoken.get(number / 32) {
            word.write(word.read() | 1 << (number % 32));
        }
    }

    /// Notes that `number` is spoken on `turn`, and gives the turn that was there before, or 0.
    #[inline(always)]
    fn swap_turn(&mut self, number: usize, turn: u32) -> u32 {
        match self.last_spoken.get(number) {
            Some(slot) => slot.replace(turn),
            None => self.sparse.swap_turn(number as u32, turn),
        }
    }

    /// Starts passes up to turn `last_start`, and gives the next number and its turn.
    #[inline(never)]
    fn play_runs(
        &mut self,
        mut number: usize,
        mut turn: usize,
        last_start: usize,
        turns: usize,
    ) -> (usize, usize) {
        // A local copy stays in registers, where `self` would be read again after every store.
        let Self { is_spoken, last_spoken, sparse } = self;
        let mut memory = Memory { is_spoken, last_spoken, sparse };
        let small = turn.div_ceil(SMALL);
        // `held == turns` marks that nothing is held. No age is that high, so it is never looked up.
        let mut held = turns;
        let mut held_turn = turn as u32;
        // No sum here can overflow, and checking them would cost time.
        let next =
            |turn: usize, before: u32| (turn.wrapping_sub(before as usize), turn.wrapping_add(1));

        'pass: while turn <= last_start {
            for _ in 0..SMALL_STEPS {
                let Some(slot) = memory.last_spoken[..small].get(number) else { break };
                (number, turn) = next(turn, slot.replace(turn as u32));
            }
            // The loop above has no test for a new number. Its slot holds 0, so its age comes out as
            // the turn just played. No true age is that high, so this marks it, and the run is over.
            if number == turn.wrapping_sub(1) {
                number = 0;
                continue;
            }
            for _ in 0..BIG_STEPS {
                if number < small {
                    continue 'pass;
                }
                if number < memory.last_spoken.len() {
                    prefetch(memory.last_spoken, number);
                } else {
                    memory.sparse.prefetch(number as u32);
                }
                if number == held {
                    (number, turn) = next(turn, replace(&mut held_turn, turn as u32));
                    continue 'pass;
                }
                if memory.is_spoken[number / 32].read() & 1 << (number % 32) == 0 {
                    memory.write_down(held, held_turn);
                    held = replace(&mut number, 0);
                    held_turn = turn as u32;
                    turn = turn.wrapping_add(1);
                    continue 'pass;
                }
                (number, turn) = next(turn, memory.swap_turn(number, turn as u32));
            }
        }
        memory.write_down(held, held_turn);
        (number, turn)
    }
}
