//! The top of the workspace, and the crates that can be found from there.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use harness::check_crate_name;
use harness::input::workspace_root;
use harness::output::printable;
use itertools::Itertools;

use super::day_crate::name_for_folder;
use super::manifest::{Manifest, RUNNER_MANIFEST, read_setting};
use super::{DayCrate, Listing};

pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// The workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let root = workspace_root()
            .context("this must be run inside the workspace, whose top has the folder runner")?;
        Ok(Self { root })
    }

    /// The whole path of something that is named from the top of the workspace.
    pub fn path(&self, below: impl AsRef<Path>) -> PathBuf {
        self.root.join(below)
    }

    /// The days in the runner's manifest, parked ones included.
    pub fn days(&self) -> Result<Vec<DayCrate>> {
        Ok(Manifest::read(self.path(RUNNER_MANIFEST))?.days(&self.root))
    }

    /// The listed day of that name.
    pub fn day_named(&self, name: &str) -> Result<Option<DayCrate>> {
        Ok(self.days()?.into_iter().find(|day| day.name == name))
    }

    /// The crates that the runner's manifest lacks, and that have a day's name or a year's own place for one.
    /// They are looked for at the top, in the years' folders, and among the members, where `cargo new` puts them.
    pub fn unlisted_crates(&self) -> Result<Vec<DayCrate>> {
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
        let crates = folders.into_iter().sorted().dedup().map(|folder| self.unlisted(folder));
        let has_year = |day: &DayCrate| day.named_puzzle().is_some_and(|it| it.year.is_some());
        Ok(crates
            .filter(|day| day.is_crate() && (day.name.starts_with("day") || has_year(day)))
            .collect())
    }

    /// The day whose own folder `folder` is, whether it is listed or not.
    pub fn day_in(&self, folder: &Path) -> Option<DayCrate> {
        let folder = folder.canonicalize().ok().filter(|folder| folder.is_dir())?;
        for day in self.days().ok()? {
            if day.path.canonicalize().is_ok_and(|path| path == folder) {
                return Some(day);
            }
        }
        let below_root = folder.strip_prefix(self.root.canonicalize().ok()?).ok()?;
        let day = self.unlisted(below_root.to_string_lossy().replace('\\', "/"));
        let seems_a_day = day.name.starts_with("day") || day.named_puzzle().is_some();
        (day.is_crate() && seems_a_day).then_some(day)
    }

    /// The day whose folder is the current one, or lies above it.
    pub fn day_of_this_folder(&self) -> Option<DayCrate> {
        env::current_dir().ok()?.ancestors().find_map(|folder| self.day_in(folder))
    }

    /// Fails unless the crate's name is fit for a day. A copy of a day has the original's name, and then
    /// the original's puzzle, until it is edited.
    pub fn check_name(&self, day: &DayCrate) -> Result<()> {
        let (name, folder) = (printable(&day.name), printable(&day.folder));
        ensure!(
            name.starts_with("day"),
            "the crate in {folder} is named {name}, but a day's name starts with `day`. Rename it in its \
             Cargo.toml, or if it is no day, rename its folder, in any `members` too"
        );
        if let Some(original) = self.day_named(&day.name)?.filter(|it| it.path != day.path) {
            let new_name = name_for_folder(&day.folder).filter(|name| *name != day.name);
            bail!(
                "the crates in {folder} and {} are both named {name}. Replace `{name}` with {} in the \
                 first one's Cargo.toml and .rs files. Give it its own year, day, title and example \
                 too, with that example's answers",
                printable(&original.folder),
                new_name.map_or("a name of its own".to_owned(), |name| format!("`{name}`")),
            );
        }
        day.puzzle_in_files().map_or(Ok(()), |it| check_crate_name(&day.name, it.year, it.day))
    }

    /// The crate that is in `folder`, or could be. Until it has a manifest, it is named for that folder.
    pub(super) fn unlisted(&self, folder: String) -> DayCrate {
        let path = self.path(&folder);
        let name = read_setting(&path, &["package", "name"]).or_else(|| name_for_folder(&folder));
        DayCrate { name: name.unwrap_or_default(), folder, path, listing: Listing::Unlisted }
    }

    /// The names of the files and folders in `folder`.
    fn names_in(&self, folder: &str) -> Vec<String> {
        let items = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        items.filter_map(|item| item.file_name().into_string().ok()).collect()
    }
}
