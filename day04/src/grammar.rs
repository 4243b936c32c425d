//! What the input may look like, and what is said when it does not.

use anyhow::Result;
use common::parse::{after, error_at, expected, lines, number, split};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::Card;

/// `Card ID: winning numbers | numbers held`.
pub struct Line<'a> {
    pub id: u32,
    id_text: &'a str,
    /// What follows the colon.
    pub sides: &'a str,
    card: Card,
}

pub fn cards(input: &str) -> Result<Vec<Card>> {
    Ok(lines_by_id(input)?.iter().map(|line| line.card).collect())
}

/// The lines may come in any order, but their ids must have no gap and no repeat.
pub fn lines_by_id(input: &str) -> Result<Vec<Line<'_>>> {
    let mut all: Vec<Line> = lines(input).map(line).try_collect()?;
    // Equal ids keep their order in the file, so that it is the later one that gets the blame.
    all.sort_unstable_by_key(|line| (line.id, line.id_text.as_ptr()));
    for (previous, Line { id, id_text, .. }) in all.iter().tuple_windows() {
        let message = match id - previous.id {
            1 => continue,
            0 => format!("expected a new id, found card {id} again"),
            _ => format!("expected card {}, which is missing, found card {id}", previous.id + 1),
        };
        return Err(error_at(id_text, message));
    }
    Ok(all)
}

fn line(text: &str) -> Result<Line<'_>> {
    let (id_text, sides) = split(after(text, "Card")?, ":")?;
    let id = number(id_text)?;
    Ok(Line { id, id_text, sides, card: Card { matches: matching(sides)?.len() as u32 } })
}

/// The numbers on both sides, each once, in the order in which they are held.
pub fn matching(sides: &str) -> Result<Vec<u32>> {
    let (left, right) = split(sides, "|")?;
    let mut winning: FxHashSet<u32> = side(left)?.into_iter().collect();
    Ok(side(right)?.into_iter().filter(|number| winning.remove(number)).collect())
}

fn side(text: &str) -> Result<Vec<u32>> {
    if text.is_empty() {
        return Err(expected("a number", text));
    }
    text.split_whitespace().map(number).collect()
}
