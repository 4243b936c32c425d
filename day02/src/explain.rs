//! The worked solution.

use std::io::Write;

use anyhow::Result;
use itertools::{Itertools, izip};

use crate::{COLOURS, Record};

pub fn games(Record { games, bag }: &Record, out: &mut dyn Write) -> Result<()> {
    let contents = izip!(bag.0, COLOURS).map(|(count, colour)| format!("{count} {colour}"));
    writeln!(out, "The bag holds {}. The fewest cubes for each game:\n", contents.format(", "))?;
    writeln!(out, "Game    Red  Green   Blue   Power  Possible?")?;
    for game in games {
        let [red, green, blue] = game.fewest.0;
        let power = game.fewest.power();
        write!(out, "{:>4}  {red:>5}  {green:>5}  {blue:>5}  {power:>6}  ", game.id)?;
        if bag.contains(game.fewest) {
            writeln!(out, "yes")?;
        } else {
            let short = izip!(game.fewest.0, bag.0, COLOURS)
                .filter(|(needed, held, _)| needed > held)
                .map(|(needed, held, colour)| format!("{needed} {colour} > {held}"));
            writeln!(out, "no: {}", short.format(", "))?;
        }
    }
    writeln!(out, "\nPart 1 adds the ids of the possible games, and part 2 adds the powers.")?;
    Ok(())
}
