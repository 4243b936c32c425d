//! The user's checkout: what its files say, and adding a day to it. This asks the files and not the
//! linked days, as a day may be parked, broken or newer than this executable.

mod day_crate;
mod manifest;
mod scaffold;
mod started;
mod template;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::{read_text, workspace_root};
use toml_edit::DocumentMut;

pub use day_crate::DayCrate;
pub use manifest::MANIFEST;
use manifest::Manifest;
pub use started::{Addition, Started};

pub struct Workspace(PathBuf);

impl Workspace {
    /// The one that the current folder is in.
    pub fn find() -> Result<Self> {
        let root = workspace_root().map(Self);
        root.context("this must be run inside the workspace, which holds common and runner")
    }

    pub fn path(&self, below: impl AsRef<Path>) -> PathBuf {
        self.0.join(below)
    }

    /// Where the user has said that the workspace is published.
    pub fn repository(&self) -> Option<String> {
        setting(&self.0, &["workspace", "package", "repository"])
    }

    /// The days in the runner's manifest.
    pub fn days(&self) -> Result<Vec<DayCrate>> {
        Ok(Manifest::read(self)?.days(self))
    }

    /// The listed day of that name, or else the place for one.
    pub fn day_named(&self, name: &str) -> Result<DayCrate> {
        let listed = self.days()?.into_iter().find(|day| day.name == name);
        Ok(listed.unwrap_or(self.day(name, name.to_owned())))
    }

    /// The day whose folder the current one is in.
    pub fn current_day(&self) -> Option<DayCrate> {
        let here = std::env::current_dir().ok()?.canonicalize().ok()?;
        let holds_here =
            |day: &DayCrate| day.path.canonicalize().is_ok_and(|it| here.starts_with(it));
        self.days().ok()?.into_iter().find(holds_here)
    }

    fn day(&self, name: &str, folder: String) -> DayCrate {
        DayCrate { name: name.to_owned(), path: self.path(&folder), folder, is_parked: false }
    }
}

/// A string in the `Cargo.toml` of `folder`.
fn setting(folder: &Path, keys: &[&str]) -> Option<String> {
    let manifest: DocumentMut = read_text(&folder.join("Cargo.toml")).ok()?.parse().ok()?;
    let value = keys.iter().try_fold(manifest.as_item(), |table, key| table.get(key))?;
    value.as_str().map(str::to_owned)
}
