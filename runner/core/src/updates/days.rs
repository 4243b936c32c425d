//! Telling which of upstream's days the user has left alone.

use anyhow::Result;
use itertools::Itertools;

use super::dependencies::{Dependencies, Line, Versions};
use super::git::Git;
use super::history::History;
use super::snapshot::Snapshot;
use crate::workspace::read_setting;

/// A day that upstream has now, or had at the base. Its folder and its line go together.
pub struct UpstreamDay {
    pub name: String,
    lines: Versions,
}

impl UpstreamDay {
    /// Finds the days among the dependencies of the runner.
    pub fn all(runner: &Dependencies) -> Vec<Self> {
        let mut days = Vec::new();
        for name in runner.published_names().filter(|name| name.starts_with("day")) {
            days.push(Self { name: name.to_owned(), lines: runner.versions(name) });
        }
        days
    }

    /// The day's folders at the base and upstream. There are two only if upstream has moved it.
    pub fn folders(&self) -> Vec<String> {
        let lines = self.lines.base.iter().chain(&self.lines.upstream);
        lines.filter_map(folder_of).unique().collect()
    }

    /// Whether the user should get this day as upstream has it. `crates` names the user's crates.
    pub fn follows_upstream(
        &self,
        git: &Git,
        history: &History,
        crates: &[String],
    ) -> Result<bool> {
        let Versions { base, user, upstream } = &self.lines;
        let users_folder = user.as_ref().and_then(folder_of);
        let is_taken = |folder: &String| {
            Some(folder) != users_folder.as_ref()
                && git.root().join(folder).symlink_metadata().is_ok()
        };
        if self.folders().iter().any(is_taken) {
            return Ok(false);
        }
        let Some(base_line) = base else {
            // A crate such as `day07_2023` may be for the same puzzle as a new `day07`.
            let has_rival = crates.iter().any(|name| undated(name) == undated(&self.name));
            return Ok(user.is_none() && !has_rival);
        };
        // A parked day differs only in its line, which can stay unless upstream has changed it too.
        let can_merge_line = user == base || upstream == base;
        match folder_of(base_line) {
            Some(folder) if can_merge_line && users_folder.as_ref() == Some(&folder) => {
                history.is_as_published(git, &folder)
            }
            _ => Ok(false),
        }
    }
}

/// The names of the user's crates, whether or not the runner lists them.
pub fn crate_names(git: &Git, user: &Snapshot) -> Vec<String> {
    let folders = user.paths().filter_map(|path| path.strip_suffix("/Cargo.toml"));
    folders
        .filter_map(|folder| read_setting(&git.root().join(folder), &["package", "name"]))
        .collect()
}

/// The folder that a line of the runner's manifest leads to, from the top of the workspace.
fn folder_of(line: &Line) -> Option<String> {
    let folder = line.path()?.strip_prefix("../")?;
    Some(folder.trim_end_matches('/').to_owned())
}

/// A crate's name without its year, as `day07` is for `day07_2023`.
fn undated(name: &str) -> &str {
    name.split_once(['_', '-']).map_or(name, |(day, _)| day)
}
