//! The best published method, to hold ours against: a flat table with a bitset in front, which
//! spares a new number the wait for its slot. The idea is from maneatingape/advent-of-code-rust.
//! It has a bare loop of its own, since anything slower would flatter ours.

use std::mem::replace;

use anyhow::Result;
use common::skip;

use crate::table::zeroed;

/// Numbers below this are in the cache, and do without the bitset.
const CACHED: usize = 1 << 16;

pub fn play(starting_numbers: &[u32], turns: u32) -> Result<u32> {
    if starting_numbers.iter().any(|&number| number >= turns) {
        return skip("a starting number is too large for the table");
    }
    let mut last_spoken = zeroed(turns.into())?;
    let mut is_spoken = zeroed::<u32>(u64::from(turns) / 32 + 1)?;
    let mut number = 0;
    for (&start, turn) in starting_numbers.iter().zip(1..) {
        is_spoken[start as usize / 32] |= 1 << (start % 32);
        number = age(&mut last_spoken[start as usize], turn);
    }
    for turn in starting_numbers.len() as u32 + 1..turns {
        if number == 0 {
            number = age(&mut last_spoken[0], turn);
        } else if number < CACHED || is_spoken[number / 32] & 1 << (number % 32) != 0 {
            number = age(&mut last_spoken[number], turn);
        } else {
            is_spoken[number / 32] |= 1 << (number % 32);
            last_spoken[number] = turn;
            number = 0;
        }
    }
    Ok(number as u32)
}

fn age(last_spoken: &mut u32, turn: u32) -> usize {
    match replace(last_spoken, turn) {
        0 => 0,
        before => turn.wrapping_sub(before) as usize,
    }
}
