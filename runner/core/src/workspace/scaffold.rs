//! Finds a puzzle's crate, or adds one.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::manifest::{MANIFEST, Manifest};
use super::template::Template;
use super::{DayCrate, Workspace};
use crate::calendar::PuzzleId;
use crate::files::{Lock, exists, short};

#[derive(Clone, Copy, PartialEq)]
pub enum Addition {
    Created,
    /// Its folder was there, but not its line in the runner's manifest.
    Listed,
    Nothing,
}

impl Workspace {
    /// The puzzle's crate, made if there is none, and listed in the runner's manifest.
    pub fn add_day(&self, puzzle: PuzzleId, title: Option<&str>) -> Result<(DayCrate, Addition)> {
        let _lock = Lock::beside(&self.path(MANIFEST))?;
        let mut manifest = Manifest::read(self)?;
        let day = self.crate_for(puzzle.checked()?)?;
        if exists(&day.path) {
            let is_listed = manifest.days().any(|(name, _)| name == day.name);
            manifest.add(&day)?;
            return Ok((day, if is_listed { Addition::Nothing } else { Addition::Listed }));
        }
        // The folder gets its name only when it is whole.
        let draft = self.path(format!(".{}.{}.tmp", day.name, std::process::id()));
        let title = title.map_or(format!("Day {}", puzzle.day), str::to_owned);
        Template { name: &day.name, puzzle, title }
            .write(&self.path("runner/template"), &draft)
            .and_then(|()| Ok(fs::rename(&draft, &day.path)?))
            .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
            .with_context(|| format!("cannot create {}", short(&day.path)))?;
        manifest.add(&day).inspect_err(|_| drop(fs::remove_dir_all(&day.path)))?;
        Ok((day, Addition::Created))
    }

    /// The crate that has the puzzle. Or else `day05`, or `day05_2023` if another year has that.
    fn crate_for(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let mut days = self.days()?;
        days.retain(|day| day.declared_puzzle() == Some(puzzle));
        ensure!(days.len() < 2, puzzle.claimed_by(days.iter().map(|day| day.name.as_str())));
        let plain = self.day_named(&format!("day{:02}", puzzle.day))?;
        let dated = self.day_named(&format!("{}_{}", plain.name, puzzle.year))?;
        let unlisted = || [&plain, &dated].into_iter().find(|day| day.puzzle() == Some(puzzle));
        if let Some(day) = days.first().or_else(unlisted) {
            return Ok(day.clone());
        }
        let is_dated = exists(&dated.path) || plain.puzzle().is_some();
        let day = if is_dated { dated } else { plain };
        ensure!(!exists(&day.path), "{} is already there, but not as {puzzle}", day.folder);
        Ok(day)
    }
}
