//! The three spellings of a day on the command line, and what each one means.

use std::env;
use std::str::FromStr;

use anyhow::{Error, Result};
use common::Entry;
use common::harness::{BadFlag, printable};
use itertools::Itertools;

use crate::calendar::{Puzzle, latest_year};

#[derive(Clone, Debug)]
pub enum DayName {
    /// `day05_2022`
    Crate(String),
    /// `2022/5`
    Puzzle(Puzzle),
    /// `5`
    Number(u8),
}

const SPELLINGS: &str = "expected a day, such as 5, 2022/5 or day05_2022";

impl FromStr for DayName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = match text.split_once('/') {
            // A shell that completes a folder's name adds a slash.
            _ if text.starts_with("day") => Some(Self::Crate(text.trim_end_matches('/').into())),
            Some((year, day)) => puzzle(year, day).map(Self::Puzzle),
            None => text.parse().ok().map(Self::Number),
        };
        name.ok_or(SPELLINGS)
    }
}

fn puzzle(year: &str, day: &str) -> Option<Puzzle> {
    Some(Puzzle { year: year.parse().ok()?, day: day.parse().ok()? })
}

/// What a name is looked up in.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub days: &'a [&'static Entry],
    /// `--year`
    pub year: Option<u16>,
    pub now: u64,
}

impl Naming<'_> {
    /// For running. A number that the default year lacks means the one crate with that day.
    pub fn day_to_run(&self, name: &DayName) -> Result<&'static Entry> {
        if let DayName::Number(day) = *name {
            let year = self.default_year()?;
            let with_day = || self.days.iter().copied().filter(|entry| entry.day == day);
            if with_day().all(|entry| entry.year != year) {
                return only(with_day().collect(), &format!("day {day}"));
            }
        }
        self.day(name)
    }

    /// The linked day, with no guessing.
    pub fn day(&self, name: &DayName) -> Result<&'static Entry> {
        let days = self.days.iter().copied();
        if let DayName::Crate(name) = name {
            let entry = only(days.filter(|entry| entry.name == name).collect(), &printable(name))?;
            return self.of_the_year(Puzzle::of(entry)).map(|_| entry);
        }
        let puzzle = self.puzzle(name)?;
        only(days.filter(|entry| Puzzle::of(entry) == puzzle).collect(), &puzzle.to_string())
    }

    /// The puzzle by the name alone. `day05` is read as `5`, and `day05_2022` as `2022/5`.
    pub fn puzzle(&self, name: &DayName) -> Result<Puzzle> {
        let name = match name {
            DayName::Puzzle(puzzle) => return self.of_the_year(*puzzle),
            DayName::Number(day) => return Ok(Puzzle { year: self.default_year()?, day: *day }),
            DayName::Crate(name) => name.trim_start_matches("day"),
        };
        let name = match name.split_once('_') {
            Some((day, year)) => puzzle(year, day).map(DayName::Puzzle),
            None => name.parse().ok().map(DayName::Number),
        };
        self.puzzle(&name.ok_or_else(|| mistake(SPELLINGS.into()))?)
    }

    /// Fails if `--year` says another year.
    pub fn of_the_year(&self, puzzle: Puzzle) -> Result<Puzzle> {
        match self.year.filter(|&year| year != puzzle.year) {
            Some(year) => Err(mistake(format!("that is {puzzle}, but --year says {year}"))),
            None => Ok(puzzle),
        }
    }

    fn default_year(&self) -> Result<u16> {
        let variable = env::var_os("AOC_YEAR").unwrap_or_default();
        match (self.year, variable.to_string_lossy().trim()) {
            (Some(year), _) => Ok(year),
            (None, "") => Ok(latest_year(self.now)),
            (None, year) => year.parse().map_err(|_| {
                mistake(format!(
                    "AOC_YEAR should be a year, such as 2023, not `{}`",
                    printable(year)
                ))
            }),
        }
    }
}

fn only(found: Vec<&'static Entry>, what: &str) -> Result<&'static Entry> {
    match found[..] {
        [entry] => Ok(entry),
        [] => Err(mistake(format!(
            "this runner has no {what}. If it is parked, take `optional` off its line in \
             runner/Cargo.toml. If it is missing, `cargo start DAY` adds it"
        ))),
        _ => {
            let mut names = found.iter().map(|it| format!("{} ({}/{})", it.name, it.year, it.day));
            Err(mistake(format!("{what} could be any of these: {}", names.join(", "))))
        }
    }
}

fn mistake(words: String) -> Error {
    BadFlag(words).into()
}
