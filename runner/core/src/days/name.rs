//! The ways to spell a day on the command line.

use crate::calendar::FIRST_YEAR;
use crate::puzzle::PuzzleId;
use crate::workspace::{DayCrate, Listing};

pub const EXPECTED_A_DAY: &str = "expected a day, such as 5, 2022/5 or day05_2022";

#[derive(Clone, Debug)]
pub enum DayName {
    /// A crate, such as `day05_2022`.
    Crate(String),
    /// The folder of a crate that the runner's manifest lacks.
    Unlisted(DayCrate),
    /// A year and a day, such as `2022/5`.
    Puzzle(PuzzleId),
    /// A day of the default year, such as `5`.
    Number(u8),
    /// All the days of a year, such as `2022`.
    Year(u16),
}

impl DayName {
    pub(super) fn of_crate(day: DayCrate) -> Self {
        match day.listing {
            Listing::Linked | Listing::Parked => Self::Crate(day.name),
            Listing::Unlisted => Self::Unlisted(day),
        }
    }

    /// Reads a name by its letters alone.
    pub(super) fn from_spelling(text: &str) -> Option<Self> {
        // A shell that completes a folder's name adds a separator.
        let text = text.trim_end_matches(['/', '\\']);
        if text.starts_with("day") && !text.contains(['/', '\\', '.']) {
            return Some(Self::Crate(text.to_owned()));
        }
        if let Some((year, day)) = text.split_once(['/', '\\']) {
            return PuzzleId::parse(year, day.trim_start_matches("day")).map(Self::Puzzle);
        }
        match text.parse::<u16>().ok()? {
            year @ FIRST_YEAR.. => Some(Self::Year(year)),
            day => day.try_into().ok().map(Self::Number),
        }
    }
}
