//! Tells the player how to take in a crate that the runner's manifest lacks.

use anyhow::{Context, Error, Result, bail, ensure};
use harness::output::{note, printable};

use super::finder::{DayFinder, usage_error};
use crate::calendar::FIRST_YEAR;
use crate::puzzle::PuzzleId;
use crate::workspace::{DayCrate, RUNNER_MANIFEST, Workspace};

const HOW_TO_NAME: &str = "has no puzzle of its own. To make it a day, move it to the top under a name \
    such as `day05_2022`. Put that name in its Cargo.toml, and in place of the old one in any `members`";

impl DayFinder {
    /// Names each crate that seems meant to be a day, and is left out. A library with a name such as
    /// `day_utils` is taken for shared code.
    pub fn note_left_out(&self) -> Result<()> {
        for day in self.left_out()? {
            if day.name.contains(char::is_numeric) || day.path.join("src/main.rs").exists() {
                note(self.not_listed(&day));
            }
        }
        Ok(())
    }

    pub(super) fn left_out(&self) -> Result<Vec<DayCrate>> {
        self.workspace.as_ref().map_or(Ok(Vec::new()), Workspace::unlisted_days)
    }

    /// The error for a crate that is left out, with the way to take it in.
    pub(super) fn not_listed(&self, day: &DayCrate) -> Error {
        match self.puzzle_to_take_in(day) {
            Ok(puzzle) => usage_error(format!(
                "{} is not in {RUNNER_MANIFEST}. To take it in as {puzzle}, run: cargo start {}",
                printable(&day.folder),
                puzzle.as_argument()
            )),
            Err(error) => error,
        }
    }

    /// The puzzle for which `start` would take this crate in. If there is none, the error names the crate,
    /// and says what the player must do first.
    pub(super) fn puzzle_to_take_in(&self, day: &DayCrate) -> Result<PuzzleId> {
        self.puzzle_or_obstacle(day).map_err(|obstacle| {
            let folder = printable(&day.folder);
            usage_error(format!("{folder} is not in {RUNNER_MANIFEST}, and {obstacle:#}"))
        })
    }

    fn puzzle_or_obstacle(&self, day: &DayCrate) -> Result<PuzzleId> {
        let workspace = Workspace::find()?;
        workspace.check_name(day)?;
        let declared = day.puzzle();
        let puzzle = match declared {
            Some(puzzle) => puzzle,
            None => self.free_puzzle_for(day)?,
        };
        let is_found = workspace.crate_for(puzzle).is_ok_and(|found| found.folder == day.folder);
        if is_found && self.claimants(puzzle).is_empty() {
            return Ok(puzzle);
        }
        ensure!(declared.is_some(), HOW_TO_NAME);
        bail!(
            "`cargo start` would take another crate for {puzzle}. To add this one, see that its own \
             dependencies have `common.workspace = true`, and put this among the runner's: \
             {} = {{ path = {:?} }}",
            printable(&day.name),
            format!("../{}", day.folder)
        )
    }

    /// The puzzle that the crate is named for. With no year in that name, it is the latest one up to the
    /// default year that no day solves.
    fn free_puzzle_for(&self, day: &DayCrate) -> Result<PuzzleId> {
        let named = day.named_puzzle().context(HOW_TO_NAME)?;
        let years = match named.year {
            Some(year) => year..=year,
            None => FIRST_YEAR..=self.default_year()?,
        };
        let mut puzzles = years.rev().map(|year| PuzzleId { year, day: named.day });
        puzzles
            .find(|&it| it.check_exists().is_ok() && self.claimants(it).is_empty())
            .context(HOW_TO_NAME)
    }
}
