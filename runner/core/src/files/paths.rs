//! Small questions and chores about a path.

use std::path::Path;
use std::{env, fs, io};

use anyhow::{Context, Result};
use common::harness::printable_path;

/// Is there anything at `path`? A link that leads nowhere counts too.
pub fn exists(path: &Path) -> bool {
    match path.symlink_metadata() {
        Ok(_) => true,
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}

/// Creates the folder that `file` belongs in, and any above that.
pub fn create_folder_for(file: &Path) -> Result<()> {
    let Some(folder) = file.parent() else { return Ok(()) };
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder for {}", display_path(file)))
}

/// `path` for people to read. It starts from the current folder, if it lies below that.
pub fn display_path(path: &Path) -> String {
    let shown = printable_path(path);
    let Ok(here) = env::current_dir() else { return shown };
    match Path::new(&shown).strip_prefix(printable_path(&here)) {
        Ok(below) => below.to_string_lossy().into_owned(),
        Err(_) => shown,
    }
}
