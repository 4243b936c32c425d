//! Reading and editing `Cargo.toml` files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness::input::read_text;
use toml_edit::{DocumentMut, InlineTable, Item};

use super::{DayCrate, Listing};
use crate::files::FolderLock;

/// The dependencies in this file are the one record of the days and of where they lie.
pub const RUNNER_MANIFEST: &str = "runner/Cargo.toml";

/// The runner's manifest. An edit keeps its comments, its layout and its kind of line end.
pub struct RunnerManifest {
    path: PathBuf,
    document: DocumentMut,
    has_crlf: bool,
}

impl RunnerManifest {
    pub fn read(path: PathBuf) -> Result<Self> {
        let text = fs::read_to_string(&path).context("cannot read runner/Cargo.toml")?;
        let document = text.parse().context("runner/Cargo.toml is not valid TOML")?;
        Ok(Self { path, document, has_crlf: text.contains("\r\n") })
    }

    /// The dependencies whose names start with `day`, as crates of the workspace at `root`.
    pub fn days(&self, root: &Path) -> Vec<DayCrate> {
        let Some(table) = self.document.get("dependencies").and_then(Item::as_table_like) else {
            return Vec::new();
        };
        let mut days = Vec::new();
        for (name, line) in table.iter().filter(|(name, _)| name.starts_with("day")) {
            let folder = match line.get("path").and_then(Item::as_str) {
                Some(path) => folder_from_top(path),
                None => name.to_owned(),
            };
            let is_optional = line.get("optional").and_then(Item::as_bool) == Some(true);
            let listing = if is_optional { Listing::Parked } else { Listing::Linked };
            days.push(DayCrate {
                name: name.to_owned(),
                path: root.join(&folder),
                folder,
                listing,
            });
        }
        days
    }

    /// Adds a line for a day, and writes the file. A list that is in order stays so.
    pub fn add_day(mut self, name: &str, folder: &str, lock: &FolderLock) -> Result<()> {
        let table = self.document.get_mut("dependencies").and_then(Item::as_table_like_mut);
        let table = table.context("runner/Cargo.toml has no [dependencies]")?;
        let was_sorted = table.iter().map(|(name, _)| name).is_sorted();
        let line = InlineTable::from_iter([("path", format!("../{folder}"))]);
        table.insert(name, toml_edit::value(line));
        if was_sorted {
            table.sort_values();
        }
        let mut text = self.document.to_string().replace("\r\n", "\n");
        if self.has_crlf {
            text = text.replace('\n', "\r\n");
        }
        lock.replace(&self.path, text)
    }
}

/// Turns a path that starts in `runner` into one that starts at the top of the workspace.
fn folder_from_top(path: &str) -> String {
    match path.strip_prefix("../") {
        Some(folder) => folder.to_owned(),
        None => format!("runner/{path}"),
    }
}

/// A string in the `Cargo.toml` of `folder`. `keys` leads to it, as `["package", "name"]` does.
pub fn read_setting(folder: &Path, keys: &[&str]) -> Option<String> {
    let manifest: DocumentMut = read_text(&folder.join("Cargo.toml")).ok()?.parse().ok()?;
    let mut item = manifest.as_item();
    for key in keys {
        item = item.get(key)?;
    }
    item.as_str().map(str::to_owned)
}
