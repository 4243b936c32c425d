//! Makes a puzzle's crate a day, whether that crate is there yet or not.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use harness::input::exists;
use harness::output::display_path;

use super::manifest::Manifest;
use super::template::{TEMPLATE, Template, blank_title};
use super::{DayCrate, Listing, RUNNER_MANIFEST, Workspace};
use crate::files::FolderLock;
use crate::puzzle::PuzzleId;

/// A day that has a crate and a line in the runner's manifest.
pub struct AddedDay {
    pub puzzle: PuzzleId,
    pub day_crate: DayCrate,
    pub addition: Addition,
    pub(super) template_folder: PathBuf,
}

/// How much of a day had to be added.
#[derive(Clone, Copy, PartialEq)]
pub enum Addition {
    WholeCrate,
    /// Its crate was there, but with no code of the player's.
    Outline,
    /// Its code was there, but not its line in the runner's manifest.
    ManifestLine,
    Nothing,
}

impl Workspace {
    /// Gives the puzzle a crate and a line in the runner's manifest, as far as it lacks them. If that
    /// fails, a new crate is gone again, and the next call finishes one that was there. `claimant`
    /// names the listed crate that solves the puzzle, if any does.
    pub fn add_day(
        &self,
        puzzle: PuzzleId,
        claimant: Option<&str>,
        title: Option<&str>,
    ) -> Result<AddedDay> {
        let lock = FolderLock::beside(&self.path(RUNNER_MANIFEST))?;
        let draft = self.path(".new-day.tmp");
        // A run that was killed may have left a draft.
        let _ = fs::remove_dir_all(&draft);
        puzzle.check_exists()?;
        let day_crate = match claimant {
            Some(name) => self.day_named(name)?,
            None => self.crate_for(puzzle)?,
        };
        self.check_name(&day_crate)?;
        let addition = addition_for(&day_crate, puzzle)?;
        let template_folder = self.path(TEMPLATE);
        let day = AddedDay { puzzle, day_crate, addition, template_folder };
        if addition == Addition::Nothing {
            return Ok(day);
        }

        let DayCrate { name, folder, path, listing } = &day.day_crate;
        let title = title.map_or_else(|| blank_title(puzzle), str::to_owned);
        let template = Template { folder: &day.template_folder, name, puzzle, title: &title };
        let added =
            template.write_crate(&draft).and_then(|()| day.day_crate.complete_from(&draft, &lock));
        let _ = fs::remove_dir_all(&draft);
        added.with_context(|| format!("cannot create {}", display_path(path)))?;

        if *listing == Listing::Unlisted {
            let manifest = Manifest::read(self.path(RUNNER_MANIFEST));
            let listed = manifest.and_then(|manifest| manifest.add_day(name, folder, &lock));
            if listed.is_err() && addition == Addition::WholeCrate {
                let _ = fs::remove_dir_all(path);
            }
            listed?;
        }
        // `cargo new` lists a crate as a member too, which would stop Cargo once the day is removed.
        Manifest::read(self.path("Cargo.toml"))?.remove_member(folder, &lock)?;
        Ok(day)
    }
}

/// What the crate needs to become the day for `puzzle`. It is an error if only the player can add that.
fn addition_for(day: &DayCrate, puzzle: PuzzleId) -> Result<Addition> {
    if !exists(&day.path) {
        return Ok(Addition::WholeCrate);
    }
    if day.puzzle_in_files().is_none() && !day.has_usual_main() {
        return if day.is_blank() { Ok(Addition::Outline) } else { Err(day.how_to_become(puzzle)) };
    }
    // If a mistake has hidden the crate's puzzle, this shows the compiler's error.
    ensure!(
        day.require_puzzle()? == puzzle,
        "{} is already there, but not as {puzzle}",
        day.folder
    );
    Ok(if day.listing == Listing::Unlisted { Addition::ManifestLine } else { Addition::Nothing })
}
