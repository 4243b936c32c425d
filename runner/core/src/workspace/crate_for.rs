//! Chooses the crate for a puzzle that no listed day solves.

use anyhow::{Result, ensure};
use harness::input::exists;

use super::{DayCrate, Workspace};
use crate::puzzle::PuzzleId;

impl Workspace {
    /// The unlisted crate that solves the puzzle, or else one that is named for it and is not another
    /// puzzle's day, or else the place for a new one. A name that has the year wins over one that has not.
    pub fn crate_for(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let mut crates = [self.unlisted_days()?, self.days()?].concat();
        let has_good_name = |day: &DayCrate| self.check_name(day).is_ok();
        if let Some(day) = crates.iter().find(|day| day.claims(puzzle) && has_good_name(day)) {
            return Ok(day.clone());
        }
        crates.sort_by_key(|day| day.named_puzzle().is_none_or(|named| named.year.is_none()));
        for day in crates {
            let Some(named) = day.named_puzzle() else { continue };
            // Where a year has a folder, code with no year in its name is taken to be another year's.
            let is_of_year =
                named.year.is_some() || day.is_blank() || !self.has_folder_for(puzzle.year);
            if named.fits(puzzle.year, puzzle.day)
                && is_of_year
                && (!has_good_name(&day) || day.puzzle().is_none())
            {
                return Ok(day);
            }
        }
        self.place_for(puzzle)
    }

    fn has_folder_for(&self, year: u16) -> bool {
        self.path(year.to_string()).is_dir()
    }

    /// The place for a new crate. That is the year's folder if there is one, or else `day05`, or else
    /// `day05_2023` if another year has the plain name.
    fn place_for(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let plain = self.day_named(&format!("day{:02}", puzzle.day))?;
        let dated = format!("{}_{}", plain.name, puzzle.year);
        let place = if self.has_folder_for(puzzle.year) {
            self.unlisted_day(&dated, &format!("{}/{}", puzzle.year, plain.name))
        } else if exists(&plain.path.join("src")) {
            self.unlisted_day(&dated, &dated)
        } else {
            plain
        };
        ensure!(!exists(&place.path), "{} is already there, but not as {puzzle}", place.folder);
        Ok(place)
    }
}
