//! Reading and editing `Cargo.toml` files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness::input::read_text;
use harness::output::display_path;
use toml_edit::{DocumentMut, InlineTable, Item, RawString};

use super::{DayCrate, Listing};
use crate::files::FolderLock;

/// The dependencies in this file are the one record of the days and of where they lie.
pub const RUNNER_MANIFEST: &str = "runner/Cargo.toml";

/// A `Cargo.toml`. An edit keeps its comments, its layout and its kind of line end.
pub struct Manifest {
    path: PathBuf,
    document: DocumentMut,
    has_crlf: bool,
}

impl Manifest {
    pub fn read(path: PathBuf) -> Result<Self> {
        let name = display_path(&path);
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {name}"))?;
        let document = text.parse().with_context(|| format!("{name} is not valid TOML"))?;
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
        self.write(lock)
    }

    /// Adds those dependencies of `other` that this lacks and `is_wanted` accepts, and writes the file.
    pub fn add_dependencies(
        mut self,
        other: &Self,
        is_wanted: impl Fn(&str) -> bool,
        lock: &FolderLock,
    ) -> Result<()> {
        for kind in ["dependencies", "dev-dependencies", "build-dependencies"] {
            let Some(lines) = other.document.get(kind).and_then(Item::as_table_like) else {
                continue;
            };
            for (name, line) in lines.iter().filter(|(name, _)| is_wanted(name)) {
                let table = self.document.entry(kind).or_insert(toml_edit::table());
                let table =
                    table.as_table_like_mut().with_context(|| format!("`{kind}` is no table"))?;
                table.entry(name).or_insert(line.clone());
            }
        }
        self.write(lock)
    }

    /// The folders that the workspace lists as its members.
    pub fn members(&self) -> Vec<String> {
        let members = self.document.get("workspace").and_then(|it| it.get("members")?.as_array());
        members.into_iter().flatten().filter_map(|it| it.as_str().map(String::from)).collect()
    }

    /// Takes `folder` off the workspace's members, if it is there, and writes the file.
    pub fn remove_member(mut self, folder: &str, lock: &FolderLock) -> Result<()> {
        let Some(index) = self.members().iter().position(|member| member == folder) else {
            return Ok(());
        };
        let members = self.document["workspace"]["members"].as_array_mut().context("no members")?;
        let removed = members.remove(index);
        // The spaces and comments around the member go to what follows it.
        let text =
            |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
        let before = text(removed.decor().prefix());
        let after = text(removed.decor().suffix());
        if let Some(next) = members.get_mut(index) {
            let after = after + &text(next.decor().prefix());
            next.decor_mut().set_prefix(before + after.trim_start());
        } else {
            let kept = before + (after + &text(Some(members.trailing()))).trim_start();
            members.set_trailing(kept.trim_end_matches([' ', '\t']));
        }
        self.write(lock)
    }

    fn write(self, lock: &FolderLock) -> Result<()> {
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
