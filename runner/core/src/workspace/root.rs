//! The top of the workspace, and the days that can be found from there.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness::input::workspace_root;

use super::manifest::{Manifest, RUNNER_MANIFEST};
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

    /// The listed day of that name, or else the place at the top of the workspace for such a day.
    pub fn day_named(&self, name: &str) -> Result<DayCrate> {
        let listed = self.days()?.into_iter().find(|day| day.name == name);
        Ok(listed.unwrap_or_else(|| self.unlisted_day(name, name)))
    }

    /// The day whose own folder `folder` is, whether it is listed or not.
    pub fn day_in(&self, folder: &Path) -> Option<DayCrate> {
        let folder = folder.canonicalize().ok()?;
        if !folder.is_dir() {
            return None;
        }
        for day in self.days().ok()? {
            if day.path.canonicalize().is_ok_and(|path| path == folder) {
                return Some(day);
            }
        }
        let below_root = folder.strip_prefix(self.root.canonicalize().ok()?).ok()?;
        self.unlisted_day_in(&below_root.to_string_lossy().replace('\\', "/"))
    }

    /// The day whose folder is the current one, or lies above it.
    pub fn day_of_this_folder(&self) -> Option<DayCrate> {
        env::current_dir().ok()?.ancestors().find_map(|folder| self.day_in(folder))
    }

    /// A crate that the runner's manifest does not name. Its folder need not exist.
    pub(super) fn unlisted_day(&self, name: &str, folder: &str) -> DayCrate {
        DayCrate {
            name: name.to_owned(),
            folder: folder.to_owned(),
            path: self.path(folder),
            listing: Listing::Unlisted,
        }
    }
}
