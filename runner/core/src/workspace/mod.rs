//! The user's checkout: what its files say, and adding a day to it. This asks the files and not the
//! linked days, as a day may be parked, broken or newer than this executable.

mod day_crate;
mod scaffold;
mod template;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::{read_text, workspace_root};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike};

use crate::files::replace;
pub use day_crate::DayCrate;
pub use template::{Addition, Started};

/// Its dependencies are the one record of the days and where they lie.
pub const MANIFEST: &str = "runner/Cargo.toml";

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

    /// The days in the runner's manifest, parked ones included.
    pub fn days(&self) -> Result<Vec<DayCrate>> {
        let (_, manifest) = self.manifest()?;
        let table = manifest.get("dependencies").and_then(Item::as_table_like);
        let lines = table.into_iter().flat_map(TableLike::iter);
        let days = lines.filter(|(name, _)| name.starts_with("day")).map(|(name, line)| {
            let path = line.get("path").and_then(Item::as_str).map(|it| format!("runner/{it}"));
            let folder = path.unwrap_or(name.to_owned()).replacen("runner/../", "", 1);
            let is_parked = line.get("optional").and_then(Item::as_bool) == Some(true);
            DayCrate { is_parked, ..self.day(name, folder) }
        });
        Ok(days.collect())
    }

    /// Lists a day, and tells whether that was needed. A list that is in order stays so.
    fn list(&self, day: &DayCrate) -> Result<bool> {
        let (line_end, mut manifest) = self.manifest()?;
        let table = manifest.get_mut("dependencies").and_then(Item::as_table_like_mut);
        let table = table.context("runner/Cargo.toml has no [dependencies]")?;
        if table.contains_key(&day.name) {
            return Ok(false);
        }
        let was_sorted = table.iter().map(|(name, _)| name).is_sorted();
        let line = InlineTable::from_iter([("path", format!("../{}", day.folder))]);
        table.insert(&day.name, toml_edit::value(line));
        if was_sorted {
            table.sort_values();
        }
        let text = manifest.to_string().replace("\r\n", "\n").replace('\n', line_end);
        replace(&self.path(MANIFEST), text).map(|()| true)
    }

    /// With the line end that it has.
    fn manifest(&self) -> Result<(&'static str, DocumentMut)> {
        let text =
            fs::read_to_string(self.path(MANIFEST)).context("cannot read runner/Cargo.toml")?;
        let manifest = text.parse().context("runner/Cargo.toml is not valid TOML")?;
        Ok((if text.contains("\r\n") { "\r\n" } else { "\n" }, manifest))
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
