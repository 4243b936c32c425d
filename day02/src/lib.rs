//! # 2023 day 2: Cube Conundrum
//!
//! Cubes go back in the bag after each draw, so only the largest count of each colour matters.
//! Those three counts are the fewest cubes that the game needs, and both parts follow from them.
//! Nearly all of the time goes on parsing: `grammar` defines the input, and `fast` reads the
//! site's own spelling of it.
//!
//! ```
//! let power = day02::ENTRY.solve("Game 1: 2 red, 3 blue; 5 green, 1 red", common::Part::Two)?;
//! assert_eq!(power, "30");
//! # anyhow::Ok(())
//! ```

mod explain;
mod fast;
mod grammar;

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use common::{Day, Entry, Example, Flag, Part};

/// This day, for its `main` and for the runner.
pub static ENTRY: Entry = common::entry!(Record);

const COLOURS: [&str; 3] = ["red", "green", "blue"];

/// A count for each of the [`COLOURS`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cubes([u32; 3]);

impl Cubes {
    fn contains(self, other: Self) -> bool {
        self.max(other) == self
    }

    fn max(self, other: Self) -> Self {
        Self(std::array::from_fn(|colour| self.0[colour].max(other.0[colour])))
    }

    fn power(self) -> u128 {
        let [red, green, blue] = self.0.map(u64::from);
        u128::from(red * green) * u128::from(blue)
    }
}

#[derive(Debug, PartialEq)]
struct Game {
    id: u32,
    fewest: Cubes,
}

impl Game {
    /// Could every draw have come out of `bag`?
    fn is_possible(&self, bag: Cubes) -> bool {
        bag.contains(self.fewest)
    }
}

struct Record {
    games: Vec<Game>,
    bag: Cubes,
}

impl Day<'_> for Record {
    const YEAR: u16 = 2023;
    const DAY: u8 = 2;
    const TITLE: &'static str = "Cube Conundrum";
    const EXAMPLES: &'static [Example] =
        &[Example::new(include_str!("../example.txt")).part1("8").part2("2286")];
    const EXPLAINS: bool = true;

    fn parse(input: &str) -> Result<Self> {
        let games = fast::games(input).map_or_else(|| grammar::games(input), Ok)?;
        Ok(Self { games, bag: Cubes([12, 13, 14]) })
    }

    /// Ids are distinct 32-bit numbers, so their sum fits.
    fn part1(&self) -> Result<impl Display> {
        let possible = self.games.iter().filter(|game| game.is_possible(self.bag));
        Ok(possible.map(|game| u64::from(game.id)).sum::<u64>())
    }

    /// At most 2^32 powers, each below 2^96, so their sum fits.
    fn part2(&self) -> Result<impl Display> {
        Ok(self.games.iter().map(|game| game.fewest.power()).sum::<u128>())
    }

    fn flags() -> Vec<Flag<Self>> {
        let help =
            "The bag for part 1; a colour left out is 0 [default: \"12 red, 13 green, 14 blue\"]";
        let set = |record: &mut Self, value: &str| grammar::draw(value).map(|bag| record.bag = bag);
        vec![Flag::for_part(Part::One, "bag", help, set)]
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        explain::games(self, out)
    }
}

#[cfg(test)]
mod tests;
