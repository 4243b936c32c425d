//! Where the workspace is, and what its files say. This asks the files and not the linked days, as
//! a day may be parked, broken or newer than this executable.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::read_text;
use toml_edit::DocumentMut;

use crate::calendar::Puzzle;

pub struct Workspace(PathBuf);

impl Workspace {
    /// The one that the current folder is in.
    pub fn find() -> Result<Self> {
        let is_workspace = |folder: &&Path| {
            ["Cargo.toml", "common/Cargo.toml", "runner/Cargo.toml"]
                .iter()
                .all(|file| folder.join(file).is_file())
        };
        let here = std::env::current_dir()?;
        let root = here.ancestors().find(is_workspace).map(|root| Self(root.to_owned()));
        root.context("this must be run inside the workspace, which holds common and runner")
    }

    pub fn path(&self, below: impl AsRef<Path>) -> PathBuf {
        self.0.join(below)
    }

    /// Where the user has said that the workspace is published.
    pub fn repository(&self) -> Option<String> {
        let manifest: DocumentMut = read_text(&self.path("Cargo.toml")).ok()?.parse().ok()?;
        Some(manifest.get("workspace")?.get("package")?.get("repository")?.as_str()?.to_owned())
    }

    /// The puzzle that a crate's source declares, however that is laid out.
    pub fn puzzle_of(&self, name: &str) -> Option<Puzzle> {
        let files = fs::read_dir(self.path(name).join("src")).ok()?.flatten();
        files.filter_map(|file| read_text(&file.path()).ok()).find_map(|source| {
            let code = source.lines().filter_map(|line| line.split("//").next());
            let code: String = code.flat_map(str::split_whitespace).collect();
            let value = |constant| Some(code.split_once(constant)?.1.split_once(';')?.0);
            let (year, day) = (value("constYEAR:u16=")?, value("constDAY:u8=")?);
            Some(Puzzle { year: year.parse().ok()?, day: day.parse().ok()? })
        })
    }
}
