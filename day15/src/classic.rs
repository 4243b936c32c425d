//! The three classic algorithms. They differ only in how they remember, and are the references
//! that the tuned one is tested against.

use std::mem::replace;

use anyhow::Result;
use common::{Progress, skip};
use rustc_hash::FxHashMap;

use crate::table::zeroed;

/// Keeps every number spoken, and searches back through them.
pub fn scan(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    if turns > 200_000 {
        return skip("quadratic: too slow past 200,000 turns");
    }
    let mut history = Vec::new();
    Ok(recite(starting_numbers, turns, |number, _| {
        let index = history.iter().rposition(|&earlier| earlier == number);
        history.push(number);
        index.map(|index| index as u32 + 1)
    }))
}

/// Keeps a hash map from each number to its last turn.
pub fn memo(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    let mut last_spoken = FxHashMap::default();
    Ok(recite(starting_numbers, turns, |number, turn| last_spoken.insert(number, turn)))
}

/// Keeps a flat table of last turns, with 0 for never. An age is less than `turns`, so only a
/// starting number can be too large for it.
pub fn array(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    let mut last_spoken = zeroed(turns.into())?;
    let mut too_large = FxHashMap::default();
    Ok(recite(starting_numbers, turns, |number, turn| match last_spoken.get_mut(number as usize) {
        Some(slot) => Some(replace(slot, turn)).filter(|&before| before != 0),
        None => too_large.insert(number, turn),
    }))
}

/// The game itself. `speak` notes that a number is spoken on a turn, and gives the turn on which
/// it was spoken before.
fn recite(
    starting_numbers: &[u32],
    turns: u32,
    mut speak: impl FnMut(u32, u32) -> Option<u32>,
) -> u32 {
    let progress = Progress::new(turns.into());
    let mut age = 0;
    for turn in 1..turns {
        let number = starting_numbers.get(turn as usize - 1).copied().unwrap_or(age);
        age = speak(number, turn).map_or(0, |before| turn - before);
        if turn % (1 << 14) == 0 {
            progress.set(turn.into());
        }
    }
    age
}
