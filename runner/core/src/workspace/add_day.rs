//! Adds a puzzle's crate.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use harness::input::exists;
use harness::output::display_path;

use super::manifest::{RunnerManifest, read_setting};
use super::template::{TEMPLATE, Template, blank_title};
use super::{DayCrate, RUNNER_MANIFEST, Workspace};
use crate::files::{FolderLock, rename};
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
    /// Its folder was there, but not its line in the runner's manifest.
    ManifestLine,
    Nothing,
}

impl Workspace {
    /// Gives the puzzle a crate and a line in the runner's manifest, as far as it lacks them. If that
    /// fails, the workspace is as it was. `claimant` names the listed crate that solves it, if any does.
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
            None => self.unlisted_crate_for(puzzle)?,
        };
        let manifest = RunnerManifest::read(self.path(RUNNER_MANIFEST))?;
        let is_listed = manifest.days(&self.path("")).iter().any(|day| day.name == day_crate.name);
        let template_folder = self.path(TEMPLATE);

        let is_new = !exists(&day_crate.path);
        if is_new {
            let title = title.map_or_else(|| blank_title(puzzle), str::to_owned);
            let name = &day_crate.name;
            let template = Template { folder: &template_folder, name, puzzle, title: &title };
            create_crate(&template, &draft, &day_crate.path)?;
        }
        if !is_listed
            && let Err(error) = manifest.add_day(&day_crate.name, &day_crate.folder, &lock)
        {
            if is_new {
                let _ = fs::remove_dir_all(&day_crate.path);
            }
            return Err(error);
        }
        let addition = if is_new {
            Addition::WholeCrate
        } else if is_listed {
            Addition::Nothing
        } else {
            Addition::ManifestLine
        };
        Ok(AddedDay { puzzle, day_crate, addition, template_folder })
    }

    /// The crate for a puzzle that no listed one solves. No listed crate may have its name already.
    fn unlisted_crate_for(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let day = self.crate_in_usual_place(puzzle)?;
        for other in self.days()? {
            if other.name == day.name && other.path != day.path {
                let DayCrate { name, folder, .. } = day;
                bail!("{RUNNER_MANIFEST} has {name} in {}, not in {folder}", other.folder);
            }
        }
        Ok(day)
    }

    /// Looks for the puzzle's crate in the three places where it may have been added, and otherwise
    /// chooses one of them. That is the year's folder if there is one, or else `day05`, or else
    /// `day05_2023` if another year has the plain name.
    fn crate_in_usual_place(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let plain = self.day_named(&format!("day{:02}", puzzle.day))?;
        let dated = self.day_named(&format!("{}_{}", plain.name, puzzle.year))?;
        let folder = format!("{}/{}", puzzle.year, plain.name);
        // A crate that was moved to its year's folder by hand has kept its name.
        let kept_name = read_setting(&self.path(&folder), &["package", "name"]);
        let in_year = self.unlisted_day(kept_name.as_ref().unwrap_or(&dated.name), &folder);

        for day in [&in_year, &plain, &dated] {
            if day.claims(puzzle) {
                return Ok(day.clone());
            }
        }
        let place = if exists(&dated.path) {
            dated
        } else if self.path(puzzle.year.to_string()).is_dir() {
            in_year
        } else if plain.puzzle().is_some() {
            dated
        } else {
            plain
        };
        if exists(&place.path.join("src")) {
            // This may be the puzzle's crate after all, with a mistake that the compiler can show.
            place.require_puzzle()?;
        }
        ensure!(!exists(&place.path), "{} is already there, but not as {puzzle}", place.folder);
        Ok(place)
    }
}

/// Writes a new crate in the folder `draft`, which gets its true name only when it is whole.
fn create_crate(template: &Template, draft: &Path, folder: &Path) -> Result<()> {
    let created = template.write_crate(draft).and_then(|()| Ok(rename(draft, folder)?));
    if created.is_err() {
        let _ = fs::remove_dir_all(draft);
    }
    created.with_context(|| format!("cannot create {}", display_path(folder)))
}
