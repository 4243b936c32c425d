//! Finds a puzzle's crate, or adds one.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::blanks::blank_title;
use super::manifest::{MANIFEST, Manifest};
use super::template::Template;
use super::{DayCrate, Workspace, setting};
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
        let title = title.map_or(blank_title(puzzle), str::to_owned);
        Template { name: &day.name, puzzle, title }
            .write(&self.path("runner/template"), &draft)
            .and_then(|()| Ok(fs::rename(&draft, &day.path)?))
            .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
            .with_context(|| format!("cannot create {}", short(&day.path)))?;
        manifest.add(&day).inspect_err(|_| drop(fs::remove_dir_all(&day.path)))?;
        Ok((day, Addition::Created))
    }

    /// The crate that has the puzzle. Or else the place for it: in the year's folder if there is
    /// one, as `day05`, or as `day05_2023` if another year has that name.
    fn crate_for(&self, puzzle: PuzzleId) -> Result<DayCrate> {
        let listed = self.days()?;
        let claims =
            listed.iter().filter(|day| day.declared_puzzle() == Some(puzzle)).collect_vec();
        ensure!(claims.len() < 2, puzzle.claimed_by(claims.iter().map(|day| day.name.as_str())));
        let plain = self.day_named(&format!("day{:02}", puzzle.day))?;
        let dated = self.day_named(&format!("{}_{}", plain.name, puzzle.year))?;
        let folder = format!("{}/{}", puzzle.year, plain.name);
        // A crate that was moved there by hand has kept its name.
        let name = setting(&self.path(&folder), &["package", "name"]);
        let in_year = self.day(name.as_ref().unwrap_or(&dated.name), folder);

        let by_name =
            || [&in_year, &plain, &dated].into_iter().find(|it| it.puzzle() == Some(puzzle));
        let day = match claims.first().copied().or_else(by_name) {
            Some(day) => day,
            None => {
                let day = if exists(&dated.path) {
                    &dated
                } else if self.path(puzzle.year.to_string()).is_dir() {
                    &in_year
                } else if plain.puzzle().is_some() {
                    &dated
                } else {
                    &plain
                };
                ensure!(!exists(&day.path), "{} is already there, but not as {puzzle}", day.folder);
                day
            }
        };
        if let Some(other) = listed.iter().find(|it| it.name == day.name && it.path != day.path) {
            bail!("{MANIFEST} has {} in {}, not in {}", day.name, other.folder, day.folder);
        }
        Ok(day.clone())
    }
}
