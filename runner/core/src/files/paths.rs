//! Small chores about folders.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use harness::output::display_path;

/// Creates the folder that `file` belongs in, and any above that.
pub fn create_folder_for(file: &Path) -> Result<()> {
    let Some(folder) = file.parent() else { return Ok(()) };
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder for {}", display_path(file)))
}

/// The file at `path`, or all the files below it if it is a folder.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for item in fs::read_dir(path)? {
        files.extend(files_at(&item?.path())?);
    }
    Ok(files)
}

/// The folder in the user's home where all of their checkouts keep what may be lost without harm.
pub fn cache_folder() -> Option<PathBuf> {
    Some(env::home_dir()?.join(".cache/aoc-workspace-runner"))
}
