//! Gives a puzzle's crate whatever it lacks, which may be everything.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use harness::input::exists;
use harness::output::display_path;

use super::manifest::Manifest;
use super::own_code::is_placeholder;
use super::template::{TEMPLATE, Template, blank_title};
use super::{DayCrate, Listing, RUNNER_MANIFEST, Workspace};
use crate::files::{FolderLock, create_folder_for, rename};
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
        if addition != Addition::Nothing {
            let title = title.map_or_else(|| blank_title(puzzle), str::to_owned);
            let name = &day_crate.name;
            let template = Template { folder: &template_folder, name, puzzle, title: &title };
            let written = template.write_crate(&draft);
            let added = written.and_then(|()| add_from_draft(&draft, &day_crate, addition, &lock));
            let _ = fs::remove_dir_all(&draft);
            added.with_context(|| format!("cannot create {}", display_path(&day_crate.path)))?;
        }
        if day_crate.listing == Listing::Unlisted {
            let manifest = Manifest::read(self.path(RUNNER_MANIFEST));
            let listed =
                manifest.and_then(|it| it.add_day(&day_crate.name, &day_crate.folder, &lock));
            if listed.is_err() && addition == Addition::WholeCrate {
                let _ = fs::remove_dir_all(&day_crate.path);
            }
            listed?;
        }
        if addition != Addition::Nothing {
            // `cargo new` adds this second line, which would stop Cargo once the day is moved or removed.
            Manifest::read(self.path("Cargo.toml"))?.remove_member(&day_crate.folder, &lock)?;
        }
        Ok(AddedDay { puzzle, day_crate, addition, template_folder })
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

/// Gives the crate the files and dependencies of the new day in `draft` that it lacks. One that has code
/// of its own gets only a manifest, a `main`, and what that code names.
fn add_from_draft(
    draft: &Path,
    day: &DayCrate,
    addition: Addition,
    lock: &FolderLock,
) -> Result<()> {
    if addition == Addition::WholeCrate {
        return Ok(rename(draft, &day.path)?);
    }
    let template_manifest = Manifest::read(draft.join("Cargo.toml"))?;
    let code = day.sources().concat();
    let is_wanted = |name: &str| {
        addition == Addition::Outline
            || code.contains(name)
            || code.contains(&name.replace('-', "_"))
    };
    for file in files_below(draft)? {
        let below = file.strip_prefix(draft)?;
        let destination = day.path.join(below);
        let is_main = below == Path::new("src/main.rs");
        let is_free = if is_main || below == Path::new("src/lib.rs") {
            is_placeholder(&destination)
        } else {
            !exists(&destination)
        };
        if is_free
            && (is_main || below == Path::new("Cargo.toml") || is_wanted(&below.to_string_lossy()))
        {
            create_folder_for(&destination)?;
            rename(&file, &destination)?;
        }
    }
    Manifest::read(day.path.join("Cargo.toml"))?.add_dependencies(
        &template_manifest,
        is_wanted,
        lock,
    )
}

fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        files.extend(if path.is_dir() { files_below(&path)? } else { vec![path] });
    }
    Ok(files)
}
