//! What the name of a day's crate says about its puzzle.

use anyhow::{Result, ensure};

/// The puzzle in a name such as `day07` or `day07_2023`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedPuzzle {
    pub day: u8,
    pub year: Option<u16>,
}

impl NamedPuzzle {
    /// Gives `None` for a name of any other form, such as `day07_fast`.
    pub fn of(name: &str) -> Option<Self> {
        let numbers = name.strip_prefix("day")?.trim_start_matches(['_', '-']);
        let (day, year) = match numbers.split_once(['_', '-']) {
            Some((day, year)) => (day, Some(year.parse().ok().filter(|&year| year >= 2015)?)),
            None => (numbers, None),
        };
        Some(Self { day: day.parse().ok().filter(|day| (1..=25).contains(day))?, year })
    }

    pub fn fits(self, year: u16, day: u8) -> bool {
        self.day == day && self.year.is_none_or(|named| named == year)
    }
}

/// Fails if a crate is named for another puzzle than the one that it declares. A day that was copied
/// would otherwise solve the original's input, and be judged by the original's answers.
pub fn check_crate_name(name: &str, year: u16, day: u8) -> Result<()> {
    ensure!(
        NamedPuzzle::of(name).is_none_or(|named| named.fits(year, day)),
        "{name} declares {year} day {day}, which is not the puzzle in its name. Rename the crate, or \
         give it its own year, day, title and example, with that example's answers"
    );
    Ok(())
}

#[test]
fn only_a_name_that_says_another_puzzle_is_refused() {
    for name in ["day07", "day7", "day-07", "day02_2022", "day07_2023", "day02-2024"] {
        assert!(check_crate_name(name, 2023, 2).is_err(), "{name}");
    }
    for name in
        ["day02", "day2", "day02_2023", "day02_fast", "day23_02", "day2023_02", "day99", "cubes"]
    {
        assert!(check_crate_name(name, 2023, 2).is_ok(), "{name}");
    }
}
