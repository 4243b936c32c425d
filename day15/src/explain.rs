//! The worked solution.

use std::io::Write;

use anyhow::Result;
use common::Part;

use crate::Game;

const TURNS_SHOWN: u32 = 30;

pub fn first_turns(game: &Game, out: &mut dyn Write) -> Result<()> {
    let shown = game.turns.min(TURNS_SHOWN);
    let mut history: Vec<u32> = Vec::new();
    writeln!(out, "Turn  Says  Because")?;
    for turn in 1..=shown {
        let (number, reason) = match game.starting_numbers.get(history.len()) {
            Some(&number) => (number, "it is a starting number".to_owned()),
            None => next_after(&history),
        };
        writeln!(out, "{turn:>4}  {number:>4}  {reason}")?;
        history.push(number);
    }
    let [first, second] = Part::BOTH.map(|part| game.turn_of(part));
    writeln!(out, "\n{} more turns are left out.", first.max(second) - shown)?;
    writeln!(out, "Part 1 is the number said on turn {first}, and part 2 on turn {second}.")?;
    Ok(())
}

fn next_after(history: &[u32]) -> (u32, String) {
    let latest = history.len();
    let last = history[latest - 1];
    match history[..latest - 1].iter().rposition(|&number| number == last) {
        Some(index) => {
            let before = index + 1;
            let age = latest - before;
            let reason = format!("{last} was spoken on turns {before} and {latest}");
            (age as u32, format!("{reason}: {latest} - {before} = {age}"))
        }
        None => (0, format!("{last} was new")),
    }
}
