//! Only a card's number of matches counts, so that is all the parser keeps. Copies flow only to
//! later cards, so one pass in order counts them all.

use anyhow::{Context, Result};
use common::Example;

common::day! {
    year: 2023, day: 4, title: "Scratchcards",
    examples: &[Example::new(include_str!("../example.txt")).part1("13").part2("30")],
    trim: true, parse: parse, part1: part1, part2: part2, explain: explain::cards,
}

struct Pile<'a> {
    /// In the order of their ids.
    cards: Vec<Card>,
    /// The explanation goes back to this for the numbers themselves.
    text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Card {
    matches: u32,
}

/// `grammar` defines the input, and `fast` reads the fixed-width layout of real inputs.
fn parse(text: &str) -> Result<Pile<'_>> {
    let cards = fast::cards(text).map_or_else(|| grammar::cards(text), Ok)?;
    Ok(Pile { cards, text })
}

fn part1(pile: &Pile) -> Result<u64> {
    let sum = pile.cards.iter().try_fold(0u64, |sum, card| sum.checked_add(card.points()?));
    sum.context("overflow: the points do not fit in 64 bits")
}

fn part2(pile: &Pile) -> Result<u64> {
    pile.count_copies(|_| ())
}

#[test]
fn examples() {
    ENTRY.assert_examples();
}

impl Card {
    /// One point for the first match, doubled by each of the others. `None` on overflow.
    fn points(self) -> Option<u64> {
        self.matches.checked_sub(1).map_or(Some(0), |others| 1u64.checked_shl(others))
    }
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

#[cfg(target_arch = "x86_64")]
mod avx2;
mod explain;
mod fast;
mod grammar;
mod layout;
#[cfg(test)]
mod tests;
