//! A day's crate on disk, and what its files tell about it.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Result, ensure};
use harness::NamedPuzzle;
use harness::input::read_text;

use super::source::declared_puzzle;
use crate::puzzle::PuzzleId;

#[derive(Clone, Debug)]
pub struct DayCrate {
    pub name: String,
    /// Its folder from the top of the workspace, with `/` between the parts.
    pub folder: String,
    /// The whole path of that folder.
    pub path: PathBuf,
    pub listing: Listing,
}

/// What the runner's manifest says of a crate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Linked,
    /// It is an optional dependency, so the runner leaves it out.
    Parked,
    Unlisted,
}

impl DayCrate {
    /// The puzzle that the source declares in plain numbers, or else the one in a name such as
    /// `day05_2022`. This builds nothing.
    pub fn puzzle_in_files(&self) -> Option<PuzzleId> {
        if let Some(puzzle) = declared_puzzle(&self.sources()) {
            return Some(puzzle);
        }
        if !self.has_usual_main() {
            return None;
        }
        let NamedPuzzle { day, year } = NamedPuzzle::of(&self.name)?;
        let puzzle = PuzzleId { year: year?, day };
        puzzle.check_exists().ok()?;
        Some(puzzle)
    }

    /// The crate's puzzle. If the files do not tell it, as when the year is computed, the crate is
    /// built in silence and asked.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        match self.puzzle_in_files() {
            None if self.has_usual_main() => {
                Some(PuzzleId::of(&self.build(Stdio::null()).ok()?.day))
            }
            known => known,
        }
    }

    /// The crate's puzzle, for a crate that the user has named. If that cannot be found out because
    /// the crate does not build, the compiler's error is shown.
    pub fn require_puzzle(&self) -> Result<PuzzleId> {
        if let Some(puzzle) = self.puzzle_in_files() {
            return Ok(puzzle);
        }
        ensure!(
            self.has_usual_main(),
            "cannot tell which puzzle {} solves. `cargo start DAY` makes a crate a day",
            self.name
        );
        Ok(PuzzleId::of(&self.build(Stdio::inherit())?.day))
    }

    /// Does the crate say that it solves `puzzle`? Only one that is named for that day is ever built
    /// to find out.
    pub fn claims(&self, puzzle: PuzzleId) -> bool {
        if NamedPuzzle::of(&self.name) == Some(NamedPuzzle { day: puzzle.day, year: None }) {
            return self.puzzle() == Some(puzzle);
        }
        // Most crates never mention the year, which is quicker to see than what they declare.
        let year = puzzle.year.to_string();
        let has_year = |text: &String| text.replace('_', "").contains(&year);
        let mentions_year = has_year(&self.name) || self.sources().iter().any(has_year);
        mentions_year && self.puzzle_in_files() == Some(puzzle)
    }

    /// Does `main` hand over to the day in the library? If not, running it could do anything.
    pub fn has_usual_main(&self) -> bool {
        let main = read_text(&self.path.join("src/main.rs")).unwrap_or_default();
        main.contains("ENTRY.main()") && declared_puzzle(&[main]).is_none()
    }

    /// The text of each file that lies directly in the crate's `src`, but for `main.rs`, which the
    /// runner cannot link.
    pub(super) fn sources(&self) -> Vec<String> {
        let Ok(files) = fs::read_dir(self.path.join("src")) else { return Vec::new() };
        let files = files.flatten().filter(|file| file.file_name() != "main.rs");
        files.filter_map(|file| read_text(&file.path()).ok()).collect()
    }
}
