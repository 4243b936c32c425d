//! `runner/Cargo.toml`, whose dependencies are the list of days.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, InlineTable, TableLike};

use super::root::Workspace;
use crate::files::{Draft, Lock};

/// Nobody else edits the file while this lives.
pub struct Manifest {
    path: PathBuf,
    document: DocumentMut,
    line_end: &'static str,
    _lock: Lock,
}

impl Manifest {
    pub fn lock(workspace: &Workspace) -> Result<Self> {
        let path = workspace.path("runner/Cargo.toml");
        let _lock = Lock::beside(&path)?;
        let text = fs::read_to_string(&path).context("cannot read runner/Cargo.toml")?;
        let document = text.parse().context("runner/Cargo.toml is not valid TOML")?;
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { path, document, line_end, _lock })
    }

    /// Parked days are among them.
    pub fn days(&self) -> Vec<String> {
        let table = self.document.get("dependencies").and_then(|table| table.as_table_like());
        let names = table.into_iter().flat_map(TableLike::iter).map(|(name, _)| name);
        names.filter(|name| name.starts_with("day")).map(String::from).collect()
    }

    /// Lists a day, unless it is listed. A list that is in order stays so.
    pub fn add(&mut self, name: &str) -> Result<()> {
        let table = self.document.get_mut("dependencies").and_then(|it| it.as_table_like_mut());
        let table = table.context("runner/Cargo.toml has no [dependencies]")?;
        if table.contains_key(name) {
            return Ok(());
        }
        let was_sorted = table.iter().map(|(name, _)| name).is_sorted();
        table.insert(
            name,
            toml_edit::value(InlineTable::from_iter([("path", format!("../{name}"))])),
        );
        if was_sorted {
            table.sort_values();
        }
        let text = self.document.to_string().replace("\r\n", "\n").replace('\n', self.line_end);
        Draft::of_bytes(&self.path, text.as_bytes())?.publish()
    }
}
