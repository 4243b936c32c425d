//! `runner/Cargo.toml`, whose dependencies are the one record of the days and where they lie.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike};

use super::{DayCrate, Workspace};
use crate::files::replace;

pub const MANIFEST: &str = "runner/Cargo.toml";

pub struct Manifest {
    path: PathBuf,
    document: DocumentMut,
    line_end: &'static str,
}

impl Manifest {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let path = workspace.path(MANIFEST);
        let text = fs::read_to_string(&path).context("cannot read runner/Cargo.toml")?;
        let document = text.parse().context("runner/Cargo.toml is not valid TOML")?;
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { path, document, line_end })
    }

    /// Parked days included.
    pub fn days(&self, workspace: &Workspace) -> Vec<DayCrate> {
        let table = self.document.get("dependencies").and_then(Item::as_table_like);
        let lines = table.into_iter().flat_map(TableLike::iter);
        let days = lines.filter(|(name, _)| name.starts_with("day")).map(|(name, line)| {
            let path = line.get("path").and_then(Item::as_str).map(|it| format!("runner/{it}"));
            let folder = path.unwrap_or(name.to_owned()).replacen("runner/../", "", 1);
            let is_parked = line.get("optional").and_then(Item::as_bool) == Some(true);
            DayCrate { is_parked, ..workspace.day(name, folder) }
        });
        days.collect()
    }

    /// Lists a day, and tells whether that was needed. A list that is in order stays so.
    pub fn add(&mut self, day: &DayCrate) -> Result<bool> {
        let table = self.document.get_mut("dependencies").and_then(Item::as_table_like_mut);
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
        let text = self.document.to_string().replace("\r\n", "\n").replace('\n', self.line_end);
        replace(&self.path, text).map(|()| true)
    }
}
