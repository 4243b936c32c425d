//! The year and day that name a puzzle, and the places that follow from them.

use std::fmt::{self, Display};
use std::path::PathBuf;

use harness::Description;
use harness::input::input_path;

pub const SITE: &str = "https://adventofcode.com";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleId {
    pub year: u16,
    pub day: u8,
}

impl PuzzleId {
    pub fn of(day: &Description) -> Self {
        Self { year: day.year, day: day.day }
    }

    /// Reads two numbers, without asking whether the calendar has such a puzzle.
    pub fn parse(year: &str, day: &str) -> Option<Self> {
        Some(Self { year: year.parse().ok()?, day: day.parse().ok()? })
    }

    /// Where the user's input for this puzzle belongs.
    pub fn input_path(self) -> PathBuf {
        input_path(self.year, self.day)
    }

    /// The address of the puzzle's page on `site`.
    pub fn url(self, site: &str) -> String {
        format!("{site}/{}/day/{}", self.year, self.day)
    }

    /// The puzzle as a command's argument, such as `2022/5`. Unlike a crate's name, this means the
    /// same in every folder.
    pub fn as_argument(self) -> String {
        format!("{}/{}", self.year, self.day)
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

/// An error, or its context, that concerns one puzzle alone. A command for a year goes on after it.
#[derive(Debug)]
pub struct OneDayFailed(pub String);

impl Display for OneDayFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
