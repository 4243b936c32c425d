//! A day that a name may stand for.

use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use harness::{Description, NamedPuzzle, check_crate_name};

use crate::puzzle::PuzzleId;
use crate::worker::{Program, Solution};
use crate::workspace::{DayCrate, Listing};

#[derive(Clone)]
pub enum Candidate {
    /// A day that this executable links, and the folder of its crate if that is known.
    Linked { day: Description, folder: Option<PathBuf> },
    /// A crate in the runner's manifest, which must be built before it can be run.
    Crate(DayCrate),
}

impl Candidate {
    /// The name of the day's crate.
    pub fn name(&self) -> &str {
        match self {
            Self::Linked { day, .. } => &day.name,
            Self::Crate(day_crate) => &day_crate.name,
        }
    }

    /// The day's puzzle, which must be the one in its name. If only a build can tell that, and the build
    /// fails, the user sees why.
    pub fn puzzle(&self) -> Result<PuzzleId> {
        let puzzle = match self {
            Self::Linked { day, .. } => PuzzleId::of(day),
            Self::Crate(day_crate) => day_crate.puzzle(Stdio::inherit())?.with_context(|| {
                let name = &day_crate.name;
                format!(
                    "cannot tell which puzzle {name} solves. `cargo start DAY` makes a crate a day"
                )
            })?,
        };
        check_crate_name(self.name(), puzzle.year, puzzle.day)?;
        Ok(puzzle)
    }

    /// Makes the day ready to be run, with no limit on its time.
    pub fn solution(&self) -> Result<Solution> {
        match self.clone() {
            Self::Linked { day, folder } => {
                Ok(Solution { day, program: Program::Current, folder, timeout: None })
            }
            Self::Crate(day_crate) => day_crate.build(Stdio::inherit()),
        }
    }

    pub(super) fn claims(&self, puzzle: PuzzleId) -> bool {
        match self {
            Self::Linked { day, .. } => PuzzleId::of(day) == puzzle,
            Self::Crate(day_crate) => day_crate.claims(puzzle),
        }
    }

    /// The day's puzzle, if that is on this day of December in any year. Only a crate that is named
    /// for that day is ever built to find out.
    pub(super) fn puzzle_on(&self, day: u8) -> Result<Option<PuzzleId>> {
        let is_named_for_day = NamedPuzzle::of(self.name()).is_some_and(|named| named.day == day);
        let puzzle = match self {
            Self::Linked { day, .. } if !is_named_for_day => Some(PuzzleId::of(day)),
            Self::Crate(day_crate) if !is_named_for_day => day_crate.puzzle_in_files(),
            _ => Some(self.puzzle()?),
        };
        Ok(puzzle.filter(|puzzle| puzzle.day == day))
    }

    pub(super) fn is_parked(&self) -> bool {
        matches!(self, Self::Crate(day_crate) if day_crate.listing == Listing::Parked)
    }
}
