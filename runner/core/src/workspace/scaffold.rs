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
        // The folder gets its name only when it is whole. A run that was killed may have left one.
        let draft = self.path(".new-day.tmp");
        let _ = fs::remove_dir_all(&draft);
        let mut manifest = Manifest::read(self)?;
        let day = self.crate_for(puzzle.checked()?)?;
        if exists(&day.path) {
            let addition = if manifest.add(&day)? { Addition::Listed } else { Addition::Nothing };
            return Ok((day, addition));
        }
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
        let claims = listed.iter().filter(|day| day.claims(puzzle)).collect_vec();
        ensure!(claims.len() < 2, puzzle.claimed_by(claims.iter().map(|day| &day.name)));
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
