//! # 2023 day 4: Scratchcards
//!
//! Only a card's number of matches counts, so that is all the parser keeps. Copies flow only to
//! later cards, so one pass in order counts them all. Nearly all of the time goes on parsing:
//! `grammar` defines the input, and `fast` reads the fixed-width layout of real inputs.
//!
//! ```
//! let points = day04::ENTRY.solve("Card 1: 5 6 7 | 7 6 5 4", common::Part::One)?;
//! assert_eq!(points, "4");
//! # anyhow::Ok(())
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod explain;
mod fast;
mod grammar;
mod layout;

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Result};
use common::{Day, Entry, Example};

/// This day, for its `main` and for the runner.
pub static ENTRY: Entry = common::entry!(Pile);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Card {
    matches: u32,
}

impl Card {
    /// One point for the first match, doubled by each of the others. `None` on overflow.
    fn points(self) -> Option<u64> {
        self.matches.checked_sub(1).map_or(Some(0), |others| 1u64.checked_shl(others))
    }
}

struct Pile<'a> {
    /// In the order of their ids.
    cards: Vec<Card>,
    /// The explanation goes back to this for the numbers themselves.
    input: &'a str,
}

impl Pile<'_> {
    /// Tells `each` how many copies of each card are held in the end, and gives their total.
    ///
    /// Adding a card's copies to every card that it wins would take an inner loop. They join a
    /// running count instead, with a note of the card after which they leave it again.
    fn count_copies(&self, mut each: impl FnMut(u64)) -> Result<u64> {
        const OVERFLOW: &str = "overflow: the number of cards does not fit in 64 bits";
        let mut leaving = vec![0u64; self.cards.len()];
        // The copies won so far are a share of `total`, so they fit if it does.
        let mut total = 0u64;
        let mut won = 0u64;
        for (index, card) in self.cards.iter().enumerate() {
            let copies = won.checked_add(1).context(OVERFLOW)?;
            total = total.checked_add(copies).context(OVERFLOW)?;
            each(copies);
            if let Some(leaving) = leaving.get_mut(index + card.matches as usize) {
                *leaving += copies;
            }
            won = won + copies - leaving[index];
        }
        Ok(total)
    }
}

impl<'a> Day<'a> for Pile<'a> {
    const YEAR: u16 = 2023;
    const DAY: u8 = 4;
    const TITLE: &'static str = "Scratchcards";
    const EXAMPLES: &'static [Example] =
        &[Example::new(include_str!("../example.txt")).part1("13").part2("30")];
    const EXPLAINS: bool = true;

    fn parse(input: &'a str) -> Result<Self> {
        let cards = fast::cards(input).map_or_else(|| grammar::cards(input), Ok)?;
        Ok(Self { cards, input })
    }

    fn part1(&self) -> Result<impl Display> {
        let sum = self.cards.iter().try_fold(0u64, |sum, card| sum.checked_add(card.points()?));
        sum.context("overflow: the points do not fit in 64 bits")
    }

    fn part2(&self) -> Result<impl Display> {
        self.count_copies(|_| ())
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        explain::cards(self, out)
    }
}

#[cfg(test)]
mod tests;
