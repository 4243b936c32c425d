//! Makes a puzzle's crate a day, whether that crate is there yet or not. Read from the top.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use harness::check_crate_name;
use harness::input::exists;
use harness::output::display_path;

use super::manifest::Manifest;
use super::own_code::{how_to_become, is_placeholder};
use super::template::{TEMPLATE, Template, blank_title};
use super::{DayCrate, Listing, RUNNER_MANIFEST, Workspace, cargo};
use crate::files::{FolderLock, Undo, all_or_nothing, create_folder_for, files_at, rename};
use crate::puzzle::PuzzleId;

/// Where a new day's files are written first. Git ignores this name.
const DRAFT: &str = ".new-day.tmp";

/// A day that the user has asked for.
pub struct NewDay {
    pub puzzle: PuzzleId,
    /// The crate for it, if that is settled.
    pub day_crate: Option<DayCrate>,
    pub title: Option<String>,
}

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

/// Gives the puzzle a crate and a line in the runner's manifest, as far as it lacks them. If that fails,
/// or if Cargo cannot load the result, every file is put back.
pub fn add_day(workspace: &Workspace, new: NewDay) -> Result<AddedDay> {
    let puzzle = new.puzzle;
    puzzle.check_exists()?;
    let lock = FolderLock::beside(&workspace.path(RUNNER_MANIFEST))?;
    // A run that was killed may have left a draft.
    let _ = fs::remove_dir_all(workspace.path(DRAFT));
    let day = match new.day_crate {
        Some(day) => day,
        None => choose_crate(workspace, puzzle)?,
    };
    workspace.check_name(&day)?;
    let addition = addition_for(&day, puzzle)?;

    let template_folder = workspace.path(TEMPLATE);
    if addition != Addition::Nothing {
        let title = &new.title.unwrap_or_else(|| blank_title(puzzle));
        let template = Template { folder: &template_folder, name: &day.name, puzzle, title };
        all_or_nothing(&lock, |undo| {
            let draft = workspace.path(DRAFT);
            let completed = template
                .write_crate(&draft)
                .and_then(|()| complete_crate(&day, addition, &draft, undo, &lock));
            let _ = fs::remove_dir_all(&draft);
            completed.with_context(|| format!("cannot create {}", display_path(&day.path)))?;
            list_crate(workspace, &day, undo, &lock)
        })?;
    }
    Ok(AddedDay { puzzle, day_crate: day, addition, template_folder })
}

/// Chooses an unlisted crate that declares the puzzle. Failing that, it chooses a crate that is named for
/// the puzzle, and is neither parked nor another year's day. Failing that, it gives the place for a new one.
fn choose_crate(workspace: &Workspace, puzzle: PuzzleId) -> Result<DayCrate> {
    let mut crates = workspace.unlisted_crates()?;
    if let Some(day) = crates.iter().find(|day| day.puzzle_in_files() == Some(puzzle)) {
        return Ok(day.clone());
    }
    crates.extend(workspace.days()?);
    let mut named: Vec<&DayCrate> = crates.iter().filter(|day| day.is_named_for(puzzle)).collect();
    named.retain(|day| day.listing != Listing::Parked);
    // A name that has the year wins over one that has not.
    named.sort_by_key(|day| day.named_puzzle().is_none_or(|it| it.year.is_none()));
    for day in named {
        workspace.check_name(day)?;
        let declared = day.puzzle(Stdio::inherit()).with_context(|| {
            format!("cannot tell if {} is {puzzle}, until it is mended or parked", day.name)
        })?;
        if declared.is_none_or(|declared| declared == puzzle) {
            return Ok(day.clone());
        }
    }

    let name = format!("day{:02}", puzzle.day);
    let plain = workspace.unlisted(name.clone());
    let place = if workspace.path(puzzle.year.to_string()).is_dir() {
        workspace.unlisted(format!("{}/{name}", puzzle.year))
    } else if plain.is_crate() || crates.iter().any(|other| other.name == name) {
        workspace.unlisted(format!("{name}_{}", puzzle.year))
    } else {
        plain
    };
    let folder = &place.folder;
    ensure!(place.is_vacant(), "{folder} is already there, but not as {puzzle}. Move it aside");
    Ok(place)
}

/// What the crate needs to become the day for `puzzle`. It is an error if only the player can add that.
fn addition_for(day: &DayCrate, puzzle: PuzzleId) -> Result<Addition> {
    let declared = day.puzzle(Stdio::inherit())?;
    let has_fitting_name = check_crate_name(&day.name, puzzle.year, puzzle.day).is_ok();
    let fits = has_fitting_name && declared.is_none_or(|declared| declared == puzzle);
    ensure!(fits, "{} is already there, but not as {puzzle}", day.folder);
    match declared {
        Some(_) if day.listing == Listing::Unlisted => Ok(Addition::ManifestLine),
        Some(_) => Ok(Addition::Nothing),
        None if day.is_vacant() => Ok(Addition::WholeCrate),
        None if day.is_blank() => Ok(Addition::Outline),
        None => Err(how_to_become(day, puzzle)),
    }
}

/// Takes the files and dependencies that the crate lacks from the new day in `draft`. A crate with code
/// of its own takes only a manifest, a `main`, and what that code names.
fn complete_crate(
    day: &DayCrate,
    addition: Addition,
    draft: &Path,
    undo: &mut Undo,
    lock: &FolderLock,
) -> Result<()> {
    if !exists(&day.path) {
        undo.remember(&day.path)?;
        return Ok(rename(draft, &day.path)?);
    }
    let new_manifest = Manifest::read(draft.join("Cargo.toml"))?;
    let is_blank = addition != Addition::ManifestLine;
    let code = day.sources().concat();
    let is_wanted =
        |name: &str| is_blank || code.contains(name) || code.contains(&name.replace('-', "_"));
    for file in files_at(draft)? {
        let name = file.strip_prefix(draft)?.to_string_lossy().replace('\\', "/");
        let destination = day.path.join(&name);
        let is_taken_over = match name.as_str() {
            "Cargo.toml" => !exists(&destination),
            "src/main.rs" => is_placeholder(&destination),
            "src/lib.rs" => is_blank,
            _ => !exists(&destination) && is_wanted(&name),
        };
        if is_taken_over {
            undo.remember(&destination)?;
            create_folder_for(&destination)?;
            rename(&file, &destination)?;
        }
    }
    let manifest = day.path.join("Cargo.toml");
    undo.remember(&manifest)?;
    Manifest::read(manifest)?.add_dependencies(&new_manifest, is_wanted, lock)
}

/// Gives the crate its line in the runner's manifest, and has Cargo judge the result.
fn list_crate(
    workspace: &Workspace,
    day: &DayCrate,
    undo: &mut Undo,
    lock: &FolderLock,
) -> Result<()> {
    for file in [RUNNER_MANIFEST, "Cargo.toml", "Cargo.lock"] {
        undo.remember(&workspace.path(file))?;
    }
    if day.listing == Listing::Unlisted {
        Manifest::read(workspace.path(RUNNER_MANIFEST))?.add_day(&day.name, &day.folder, lock)?;
    }
    // `cargo new` lists a crate as a member too, which would stop Cargo once the day is removed.
    Manifest::read(workspace.path("Cargo.toml"))?.remove_member(&day.folder, lock)?;
    ensure!(
        cargo::can_load(&workspace.path(""), &day.path)?,
        "Cargo cannot load the workspace with {} as a day, so nothing was changed",
        display_path(&day.path)
    );
    Ok(())
}
