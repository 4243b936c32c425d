//! The worked solution.

use std::io::Write;

use anyhow::Result;
use itertools::{Itertools, izip};

use crate::{Pile, grammar};

pub fn cards(pile: &Pile, out: &mut dyn Write) -> Result<()> {
    let lines = grammar::lines_by_id(pile.text)?;
    let last_id = lines.last().map_or(0, |line| line.id);
    let mut copies = Vec::new();
    // An overflow cuts the list short. Part 2 reports it.
    let _ = pile.count_copies(|count| copies.push(count));
    let shown = |count: Option<u64>| count.map_or("overflow".to_owned(), |count| count.to_string());

    writeln!(out, "Card  Points   Copies  Each copy wins  Matching numbers")?;
    for (index, line, card) in izip!(0.., &lines, &pile.cards) {
        let id = line.id;
        let points = shown(card.points());
        let copies = shown(copies.get(index).copied());
        let wins = match card.matches.min(last_id - id) {
            0 => "nothing".to_owned(),
            1 => format!("card {}", id + 1),
            count => format!("cards {}-{}", id + 1, id + count),
        };
        write!(out, "{id:>4}  {points:>6}  {copies:>7}  {wins:<14}  ")?;
        match &grammar::matching(line.sides)?[..] {
            [] => writeln!(out, "none")?,
            numbers => writeln!(out, "{}", numbers.iter().format(" "))?,
        }
    }
    writeln!(out, "\nPart 1 adds the points, and part 2 adds the copies.")?;
    Ok(())
}
