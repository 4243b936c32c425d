//! # 2020 day 15: Rambunctious Recitation
//!
//! Each turn says how long ago the previous number had last been spoken, or 0 if it was new. No
//! formula is known, so every turn must be played, and the whole cost is in remembering when each
//! number was last spoken. `classic` has the three usual ways to remember. `tuned` plays the same
//! game with far fewer waits for main memory.
//!
//! ```
//! assert_eq!(day15::ENTRY.solve("0,3,6", common::Part::One)?, "436");
//! # anyhow::Ok(())
//! ```

mod bitset;
mod classic;
mod explain;
#[cfg(target_os = "linux")]
mod free_memory;
mod grammar;
mod hardware;
mod sparse;
mod table;
mod tuned;

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use common::{Alternative, Day, Entry, Example, Flag, Part};

/// This day, for its `main` and for the runner.
pub static ENTRY: Entry = common::entry!(Game);

struct Game {
    /// Never empty.
    starting_numbers: Vec<u32>,
    /// The turn that part 2 asks about. Turns count from 1.
    turns: u32,
}

/// Finds the number spoken on a turn that comes after the starting numbers.
type Algorithm = fn(starting_numbers: &[u32], turn: u32) -> Result<u32>;

impl Game {
    fn turn_of(&self, part: Part) -> u32 {
        match part {
            Part::One => 2020,
            Part::Two => self.turns,
        }
    }

    fn spoken_on(&self, turn: u32, play: Algorithm) -> Result<u32> {
        match self.starting_numbers.get(turn as usize - 1) {
            Some(&number) => Ok(number),
            None => play(&self.starting_numbers, turn),
        }
    }

    fn answer(&self, part: Part, play: Algorithm) -> Result<String> {
        Ok(self.spoken_on(self.turn_of(part), play)?.to_string())
    }
}

impl Day<'_> for Game {
    const YEAR: u16 = 2020;
    const DAY: u8 = 15;
    const TITLE: &'static str = "Rambunctious Recitation";
    // Every run of the examples checks all of these, so `tests.rs` has the other answers to part 2.
    const EXAMPLES: &'static [Example] = &[
        Example::new(include_str!("../example.txt")).part1("436").part2("175594"),
        Example::new("1,3,2").part1("1"),
        Example::new("2,1,3").part1("10"),
        Example::new("1,2,3").part1("27"),
        Example::new("2,3,1").part1("78"),
        Example::new("3,2,1").part1("438"),
        Example::new("3,1,2").part1("1836"),
    ];
    const EXPLAINS: bool = true;

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { starting_numbers: grammar::starting_numbers(input)?, turns: 30_000_000 })
    }

    fn part1(&self) -> Result<impl Display> {
        self.answer(Part::One, tuned::play)
    }

    fn part2(&self) -> Result<impl Display> {
        self.answer(Part::Two, tuned::play)
    }

    fn flags() -> Vec<Flag<Self>> {
        let help = "The turn that part 2 reports, from 1 to 4,000,000,000 [default: 30,000,000]";
        let set = |game: &mut Self, value: &str| grammar::turns(value).map(|n| game.turns = n);
        vec![Flag::for_part(Part::Two, "turns", help, set)]
    }

    fn alternatives() -> Vec<Alternative<Self>> {
        vec![
            Alternative::new("scan", |game, part| game.answer(part, classic::scan)),
            Alternative::new("memo", |game, part| game.answer(part, classic::memo)),
            Alternative::new("array", |game, part| game.answer(part, classic::array)),
            Alternative::new("bitset", |game, part| game.answer(part, bitset::play)),
        ]
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        explain::first_turns(self, out)
    }
}

#[cfg(test)]
mod tests;
