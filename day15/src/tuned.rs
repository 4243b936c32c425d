//! The fast game.
//!
//! Play falls into runs of about eight turns. Each starts at 0, climbs, and ends on a new number:
//!
//! ```text
//! 0 8 108 592 11084 103943 3917115    0 7 26 149 1463 3220 47992 3091199    0 8 15 79 …
//! ```
//!
//! The higher a number, the likelier it is to be new, and to miss the cache. So there are three
//! sizes of number, each with a loop of its own that the processor can learn to predict:
//!
//! - **Small** ones are in the cache, and are simply looked up.
//! - **Middling** ones have a bitset, which tells whether they are new without a trip to main
//!   memory.
//! - **Large** ones are guessed to be new, and play goes on while their slot is fetched. One guess
//!   in fifteen proves wrong, and the turns played since are taken back.

use std::hint::select_unpredictable;
use std::mem::replace;

use anyhow::Result;
use common::Progress;

use crate::hardware::{prefetch, with_table};
use crate::sparse::Sparse;

/// A number is small if it is below the current turn divided by this.
const SMALL: usize = 128;
/// A number is large if it is above the last turn divided by this.
const LARGE: usize = 8;
/// The turns in a stretch. No guess outlives its stretch, so no more can be taken back.
const STRETCH: usize = 1024;

pub fn play(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    let large_starts = starting_numbers.iter().filter(|&&n| n > turns / LARGE as u32).count();
    // A usual game fills a little over half of these slots.
    let slots = u64::from(turns) / 12 + 2 * (large_starts + STRETCH) as u64;
    play_with_slots(starting_numbers, turns, slots)
}

/// `slots` must be more than the large starting numbers. A game that outgrows them is played again
/// with twice as many.
pub fn play_with_slots(starting_numbers: &[u32], turns: u32, slots: u64) -> Result<u32> {
    let large = (turns as usize / LARGE + 1).next_multiple_of(64);
    let spoken = with_table((large / 32 + large) as u64 + 2 * slots, |table| {
        let (is_spoken, table) = table.split_at_mut(large / 32);
        let (last_spoken, table) = table.split_at_mut(large);
        let mut memory = Memory { is_spoken, last_spoken, large: Sparse::new(table) };
        memory.recite(starting_numbers, turns as usize)
    })?;
    spoken.map_or_else(|| play_with_slots(starting_numbers, turns, 2 * slots), Ok)
}

/// The number that is spoken on a turn.
#[derive(Clone, Copy)]
struct Spoken {
    number: usize,
    turn: usize,
}

struct Memory<'a> {
    /// A bit for each number in `last_spoken`, kept true for the middling ones only.
    is_spoken: &'a mut [u32],
    /// The last turn of each small and middling number, or 0 for never.
    last_spoken: &'a mut [u32],
    large: Sparse<'a>,
}

impl Memory<'_> {
    /// The number spoken on turn `turns`, unless the table of large numbers fills up first.
    fn recite(&mut self, starting_numbers: &[u32], turns: usize) -> Option<u32> {
        let mut now = self.start(starting_numbers);
        let mut history = [0; STRETCH];
        let mut progress = Progress::new(turns as u64);
        while now.turn < turns {
            if !self.large.has_room_for(STRETCH) {
                return None;
            }
            now = self.play_stretch(now, turns.min(now.turn + STRETCH), &mut history);
            if now.turn % (256 * STRETCH) < STRETCH {
                progress.set(now.turn as u64);
            }
        }
        Some(now.number as u32)
    }

    /// Speaks the starting numbers, and gives the turn after them.
    fn start(&mut self, starting_numbers: &[u32]) -> Spoken {
        let mut age = 0;
        for (&number, turn) in starting_numbers.iter().zip(1..) {
            let number = number as usize;
            let before = match self.last_spoken.get_mut(number) {
                Some(slot) => {
                    self.is_spoken[number / 32] |= 1 << (number % 32);
                    replace(slot, turn as u32) as usize
                }
                None => self.large.speak(number, turn),
            };
            age = if before == 0 { 0 } else { turn - before };
        }
        Spoken { number: age, turn: starting_numbers.len() + 1 }
    }

    /// Plays from `now` until turn `end`, guessing at each large number.
    fn play_stretch(&mut self, mut now: Spoken, end: usize, history: &mut History) -> Spoken {
        let small = now.turn.div_ceil(SMALL);
        let mut guess: Option<Spoken> = None;
        loop {
            now = self.play_until_large(now, end, small, history);
            self.large.prefetch(now.number);
            // The previous guess has had a run or two for its slot to arrive.
            if let Some(guess) = guess.take() {
                let before = self.large.speak(guess.number, guess.turn);
                if before != 0 {
                    self.take_back(guess.turn + 1, now, history);
                    now = Spoken { number: guess.turn - before, turn: guess.turn + 1 };
                    continue;
                }
            }
            if now.turn == end {
                return now;
            }
            guess = Some(now);
            now = Spoken { number: 0, turn: now.turn + 1 };
        }
    }

    /// Plays until a large number comes up, or turn `end` does.
    #[inline]
    fn play_until_large(
        &mut self,
        Spoken { mut number, mut turn }: Spoken,
        end: usize,
        small: usize,
        history: &mut History,
    ) -> Spoken {
        'run: loop {
            let small_numbers = &mut self.last_spoken[..small];
            while turn < end
                && let Some(slot) = small_numbers.get_mut(number)
            {
                history[turn % STRETCH] = number as u32;
                number = turn.wrapping_sub(replace(slot, turn as u32) as usize);
                turn += 1;
            }
            // That loop saves a test by giving a new number the age `turn - 0`, which is not small.
            if number == turn.wrapping_sub(1) {
                number = 0;
                continue;
            }

            while turn < end && number < self.last_spoken.len() {
                history[turn % STRETCH] = number as u32;
                let (word, bit) = (&mut self.is_spoken[number / 32], 1 << (number % 32));
                if *word & bit == 0 {
                    *word |= bit;
                    self.last_spoken[number] = turn as u32;
                    (number, turn) = (0, turn + 1);
                    continue 'run;
                }
                let before = replace(&mut self.last_spoken[number], turn as u32);
                self.scout(turn + 2, small);
                (number, turn) = (turn.wrapping_sub(before as usize), turn + 1);
                if number < small {
                    continue 'run;
                }
            }
            return Spoken { number, turn };
        }
    }

    /// Uses a wait for main memory to start the next one: supposes that a run begins on `turn`,
    /// follows it through the small numbers, and prefetches where it leads. It has no branches,
    /// since they would be mispredicted.
    #[inline]
    fn scout(&self, turn: usize, small: usize) {
        let mut number = 0;
        for step in 0..7 {
            let is_small = number < small;
            let before = self.last_spoken[select_unpredictable(is_small, number, 0)];
            let age = turn.wrapping_add(step).wrapping_sub(before as usize);
            number = select_unpredictable(is_small, age, number);
        }
        prefetch(self.last_spoken, number.min(self.last_spoken.len()));
    }

    /// Undoes the turns from `first` up to `now`. What followed a number tells when it had been
    /// spoken before.
    fn take_back(&mut self, first: usize, now: Spoken, history: &History) {
        let mut age = now.number;
        for turn in (first..now.turn).rev() {
            let number = history[turn % STRETCH] as usize;
            let was_new = age == 0;
            self.last_spoken[number] = select_unpredictable(was_new, 0, (turn - age) as u32);
            self.is_spoken[number / 32] &= !(u32::from(was_new) << (number % 32));
            age = number;
        }
    }
}

/// The number spoken on each turn of this stretch.
type History = [u32; STRETCH];
