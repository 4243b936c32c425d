//! Finds a puzzle's crate, or adds one.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::{Addition, DayCrate, MANIFEST, Started, Workspace, setting};
use crate::calendar::PuzzleId;
use crate::files::{display_path, exists, lock_beside};

impl Workspace {
    /// The puzzle's crate, made if there is none, and listed in the runner's manifest.
    pub fn add_day(&self, puzzle: PuzzleId, title: Option<&str>) -> Result<Started> {
        let _lock = lock_beside(&self.path(MANIFEST))?;
        // The folder gets its name only when it is whole. A run that was killed may have left one.
        let draft = self.path(".new-day.tmp");
        let _ = fs::remove_dir_all(&draft);
        let files = self.crate_for(puzzle.checked()?)?;
        let template = self.path("runner/template");
        let day = Started { puzzle, files, addition: Addition::Created, template };
        let path = &day.files.path;
        if exists(path) {
            let addition =
                if self.list(&day.files)? { Addition::Listed } else { Addition::Nothing };
            return Ok(Started { addition, ..day });
        }
        day.write_files(title.unwrap_or(&format!("Day {}", puzzle.day)), &draft)
            .and_then(|()| Ok(fs::rename(&draft, path)?))
            .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
            .with_context(|| format!("cannot create {}", display_path(path)))?;
        self.list(&day.files).inspect_err(|_| drop(fs::remove_dir_all(path)))?;
        Ok(day)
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

        let by_name = || [&in_year, &plain, &dated].into_iter().find(|it| it.claims(puzzle));
        let found = claims.first().copied().or_else(by_name);
        let day = match found {
            Some(day) => day,
            None if exists(&dated.path) => &dated,
            None if self.path(puzzle.year.to_string()).is_dir() => &in_year,
            None if plain.puzzle(true).is_some() => &dated,
            None => &plain,
        };
        let is_taken = found.is_none() && exists(&day.path);
        ensure!(!is_taken, "{} is already there, but not as {puzzle}", day.folder);
        if let Some(other) = listed.iter().find(|it| it.name == day.name && it.path != day.path) {
            bail!("{MANIFEST} has {} in {}, not in {}", day.name, other.folder, day.folder);
        }
        Ok(day.clone())
    }
}
