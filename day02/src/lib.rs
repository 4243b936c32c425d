//! Cubes go back in the bag after each draw, so only the largest count of each colour matters.
//! Those three counts are the fewest cubes that the game needs, and both parts follow from them.

use anyhow::Result;
use common::Example;

common::day! {
    year: 2023, day: 2, title: "Cube Conundrum",
    examples: &[Example::new(include_str!("../example.txt")).part1("8").part2("2286")],
    trim: true, parse: parse,
    flags: [bag: r#"The bag for part 1; a colour left out is 0 [default: "12 red, 13 green, 14 blue"]"#],
    part1: part1, part2: part2, explain: explain::games,
}

struct Record {
    games: Vec<Game>,
    bag: Cubes,
}

#[derive(Debug, PartialEq)]
struct Game {
    id: u32,
    fewest: Cubes,
}

/// `grammar` defines the input, and `fast` reads the site's own spelling of it.
fn parse(text: &str) -> Result<Record> {
    let games = fast::games(text).map_or_else(|| grammar::games(text), Ok)?;
    Ok(Record { games, bag: Cubes([12, 13, 14]) })
}

/// Ids are distinct 32-bit numbers, so their sum fits.
fn part1(record: &Record) -> u64 {
    let possible = record.games.iter().filter(|game| record.bag.contains(game.fewest));
    possible.map(|game| u64::from(game.id)).sum()
}

/// There are at most 2^32 powers, each below 2^96, so their sum fits.
fn part2(record: &Record) -> u128 {
    record.games.iter().map(|game| game.fewest.power()).sum()
}

#[test]
fn examples() {
    ENTRY.assert_examples();
}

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

mod explain;
mod fast;
mod grammar;
#[cfg(test)]
mod tests;
