//! The crates that a player has made or copied, and that the runner's manifest does not list.

use std::fs;

use anyhow::{Result, bail};
use harness::output::printable;
use harness::{NamedPuzzle, check_crate_name};
use itertools::Itertools;

use super::manifest::{Manifest, read_setting};
use super::{DayCrate, Workspace};

impl Workspace {
    /// The unlisted crates whose names start with `day`. They are looked for at the top, in the years'
    /// folders, and among the members, to which `cargo new` adds a crate wherever it lies.
    pub fn unlisted_days(&self) -> Result<Vec<DayCrate>> {
        let mut folders = Manifest::read(self.path("Cargo.toml"))?.members();
        for name in self.names_in("") {
            if name.parse::<u16>().is_ok() {
                folders.extend(self.names_in(&name).iter().map(|below| format!("{name}/{below}")));
            } else {
                folders.push(name);
            }
        }
        let listed: Vec<_> = self.days()?.iter().flat_map(|day| day.path.canonicalize()).collect();
        folders.retain(|it| self.path(it).canonicalize().is_ok_and(|path| !listed.contains(&path)));
        Ok(folders.iter().sorted().dedup().filter_map(|it| self.unlisted_day_in(it)).collect())
    }

    /// The crate in `folder`, if its name starts with `day`. One that has a `src` but no manifest yet is
    /// named for its folder.
    pub(super) fn unlisted_day_in(&self, folder: &str) -> Option<DayCrate> {
        let path = self.path(folder);
        let name = match read_setting(&path, &["package", "name"]) {
            Some(name) => name,
            None if path.join("src").is_dir() => usual_name(folder)?,
            None => return None,
        };
        name.starts_with("day").then(|| self.unlisted_day(&name, folder))
    }

    /// Fails if the crate's name is that of a listed one elsewhere, or says another puzzle than its source
    /// does. A copy of a day has the first fault, and then the second, until it is edited.
    pub fn check_name(&self, day: &DayCrate) -> Result<()> {
        let is_original = |other: &DayCrate| other.name == day.name && other.path != day.path;
        if let Some(original) = self.days()?.into_iter().find(is_original) {
            let new_name = usual_name(&day.folder).filter(|name| *name != day.name);
            bail!(
                "the crates in {} and {} are both named {name}. Replace `{name}` with {} in the first \
                 one's Cargo.toml and .rs files, and give it its own year and day in src/lib.rs",
                printable(&day.folder),
                printable(&original.folder),
                new_name.map_or("a name of its own".to_owned(), |name| format!("`{name}`")),
                name = printable(&day.name),
            );
        }
        match day.puzzle_in_files() {
            Some(puzzle) => check_crate_name(&day.name, puzzle.year, puzzle.day),
            None => Ok(()),
        }
    }

    /// The names of the files and folders in `folder`.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let items = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        items.filter_map(|item| item.file_name().into_string().ok()).collect()
    }
}

impl DayCrate {
    /// The puzzle that the crate's folder is named for. A blank crate may go by its own name instead, which
    /// in a copy would be the original's.
    pub fn named_puzzle(&self) -> Option<NamedPuzzle> {
        let own_name = || self.is_blank().then(|| self.name.clone());
        NamedPuzzle::of(&usual_name(&self.folder).or_else(own_name)?)
    }
}

/// The name for a crate in `folder`, if that is named for a puzzle. `2022/day05` gives `day05_2022`.
fn usual_name(folder: &str) -> Option<String> {
    let mut parts = folder.rsplit('/');
    let last = parts.next()?;
    let dated = format!("{last}_{}", parts.next().unwrap_or_default());
    [dated, last.to_owned()].into_iter().find(|name| NamedPuzzle::of(name).is_some())
}
