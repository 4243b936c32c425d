//! The spellings of a day on the command line, and the one way from them to a day.

use std::env;
use std::str::FromStr;

use anyhow::{Error, Result};
use common::Entry;
use common::harness::{UsageError, printable};
use itertools::Itertools;

use crate::answers::{Author, Code};
use crate::calendar::{Clock, FIRST_YEAR, PuzzleId, latest_year};
use crate::workspace::Workspace;

#[derive(Clone, Debug)]
pub enum DayName {
    /// `day05_2022`
    Crate(String),
    /// `2022/5`
    Puzzle(PuzzleId),
    /// `5`
    Number(u8),
    /// `2022`, for all its days.
    Year(u16),
}

const SPELLINGS: &str = "expected a day, such as 5, 2022/5 or day05_2022";

impl FromStr for DayName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A shell that completes a folder's name adds a slash.
        let text = text.trim_end_matches('/');
        if text.starts_with("day") {
            return Ok(Self::Crate(text.into()));
        }
        let name = match (text.split_once('/'), text.parse()) {
            (Some((year, day)), _) => {
                PuzzleId::parse(year, day.trim_start_matches("day")).map(Self::Puzzle)
            }
            (None, Ok(year @ FIRST_YEAR..)) => Some(Self::Year(year)),
            (None, _) => text.parse().ok().map(Self::Number),
        };
        name.ok_or(SPELLINGS)
    }
}

#[derive(Clone, Copy)]
pub struct DayFinder<'a> {
    /// The days that this executable links.
    pub days: &'a [&'static Entry],
    /// `--year`
    pub year: Option<u16>,
    pub clock: Clock,
}

impl DayFinder<'_> {
    /// The puzzle that a name means. A crate that is not there yet is read by its name alone.
    pub fn puzzle(&self, name: &DayName) -> Result<PuzzleId> {
        let puzzle = match name {
            DayName::Year(year) => {
                return Err(usage_error(format!("{SPELLINGS}, not all of {year}")));
            }
            DayName::Puzzle(puzzle) => *puzzle,
            DayName::Number(day) => PuzzleId { year: self.default_year()?, day: *day },
            DayName::Crate(name) => match self.puzzle_of_crate(name) {
                Some(puzzle) => puzzle,
                None => {
                    // `day05_2022` is `2022/5`, and `day05` is `5`.
                    let spelling = name["day".len()..].rsplit('_').join("/");
                    self.puzzle(&spelling.parse().map_err(usage_error)?)?
                }
            },
        };
        self.year(puzzle.year).map(|_| puzzle)
    }

    /// Fails if `--year` says another.
    pub fn year(&self, year: u16) -> Result<u16> {
        match self.year.filter(|&flag| flag != year) {
            Some(flag) => Err(usage_error(format!("that is in {year}, but --year says {flag}"))),
            None => Ok(year),
        }
    }

    pub fn today(&self) -> Result<PuzzleId> {
        let no_puzzle = "no puzzle unlocks today, so name a day, as in `cargo start 2023/5`";
        PuzzleId::of_today(self.clock.seconds()).ok_or(usage_error(no_puzzle))
    }

    fn puzzle_of_crate(&self, name: &str) -> Option<PuzzleId> {
        let linked = self.days.iter().find(|entry| entry.name == name).map(|it| PuzzleId::of(it));
        linked.or_else(|| Workspace::find().ok()?.day_named(name).ok()?.puzzle(true))
    }

    /// The linked day, with no guessing.
    pub fn day(&self, name: &DayName) -> Result<&'static Entry> {
        if let DayName::Crate(wanted) = name {
            let entry = self.only(|entry| entry.name == wanted, &printable(wanted))?;
            return self.puzzle(name).map(|_| entry);
        }
        let puzzle = self.puzzle(name)?;
        self.only(|entry| PuzzleId::of(entry) == puzzle, &puzzle.to_string())
    }

    /// The same for `submit`. If no day is linked, it is found among the workspace's crates.
    pub fn author(&self, name: &DayName) -> Result<Author<'static>> {
        if !self.days.is_empty() {
            return Ok(Author::linked(self.day(name)?, self.days));
        }
        let puzzle = self.puzzle(name)?;
        let mut days = Workspace::find()?.days()?;
        days.retain(|day| !day.is_parked && day.claims(puzzle));
        let claimants = days.iter().map(|day| day.name.clone()).collect();
        let mut what = puzzle.to_string();
        if let DayName::Crate(name) = name {
            days.retain(|day| day.name == *name);
            what = printable(name);
        }
        let day = only(days, |day| (&day.name, puzzle), &what)?;
        Ok(Author { name: day.name.clone(), puzzle, claimants, code: Code::Crate(day) })
    }

    /// Unless `--year` is given, a number that the default year lacks means the one crate with
    /// that day.
    pub fn day_to_run(&self, name: &DayName) -> Result<&'static Entry> {
        if let (DayName::Number(day), None) = (name, self.year) {
            let puzzle = self.puzzle(name)?;
            if self.days.iter().all(|entry| PuzzleId::of(entry) != puzzle) {
                return self.only(|entry| entry.day == *day, &format!("day {day}"));
            }
        }
        self.day(name)
    }

    /// For `--only` and `--skip`, where a day that `--year` leaves out is no mistake.
    pub fn listed_days(&self, name: &DayName) -> Result<Vec<&'static Entry>> {
        if let DayName::Year(year) = *name {
            return Ok(self.days.iter().copied().filter(|entry| entry.year == year).collect());
        }
        let has_it = |year| Self { year: Some(year), ..*self }.day(name).is_ok();
        let is_in_another_year = || self.days.iter().any(|entry| has_it(entry.year));
        match self.day_to_run(name) {
            Err(_) if self.year.is_some() && is_in_another_year() => Ok(Vec::new()),
            found => Ok(vec![found?]),
        }
    }

    fn only(&self, fits: impl Fn(&Entry) -> bool, what: &str) -> Result<&'static Entry> {
        let found = self.days.iter().copied().filter(|entry| fits(entry)).collect();
        only(found, |entry| (entry.name, PuzzleId::of(entry)), what)
    }

    fn default_year(&self) -> Result<u16> {
        let variable = env::var_os("AOC_YEAR").unwrap_or_default();
        let variable = printable(variable.to_string_lossy().trim());
        let no_year =
            usage_error(format!("AOC_YEAR should be a year, such as 2023, not `{variable}`"));
        match self.year {
            Some(year) => Ok(year),
            None if variable.is_empty() => Ok(latest_year(self.clock.seconds())),
            None => variable.parse().or(Err(no_year)),
        }
    }
}

/// The day whose folder the current one is in.
pub fn here() -> Result<DayName> {
    let day = Workspace::find().ok().and_then(|workspace| workspace.current_day());
    Ok(DayName::Crate(day.ok_or(usage_error("name a DAY, or run this in a day's folder"))?.name))
}

fn only<T>(mut found: Vec<T>, about: impl Fn(&T) -> (&str, PuzzleId), what: &str) -> Result<T> {
    if found.len() > 1 {
        let label = |(name, PuzzleId { year, day })| format!("{name} ({year}/{day})");
        let labels = found.iter().map(about).map(label).join(", ");
        return Err(usage_error(format!("{what} could be any of these: {labels}")));
    }
    found.pop().ok_or(usage_error(format!(
        "this runner has no {what}. If it is parked, take `optional` off its line in \
         runner/Cargo.toml. If it is missing, `cargo start DAY` adds it"
    )))
}

/// An error that makes the command line a bad one.
pub fn usage_error(words: impl Into<String>) -> Error {
    UsageError(words.into()).into()
}
