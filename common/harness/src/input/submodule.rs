//! A submodule that is not checked out is an empty folder, and Git cannot check it out once a file
//! has been written there.

use std::fs;
use std::path::{self, Path};

use anyhow::{Result, ensure};

use crate::output::display_path;

/// Fails if `file` would lie in a submodule that is not checked out.
pub fn check_not_in_empty_submodule(file: &Path) -> Result<()> {
    let file = path::absolute(file)?;
    for repository in file.ancestors() {
        let settings = fs::read_to_string(repository.join(".gitmodules")).unwrap_or_default();
        for (key, value) in settings.lines().filter_map(|line| line.split_once('=')) {
            let submodule = repository.join(value.trim().trim_matches('"'));
            let holds_file = key.trim() == "path" && file.starts_with(&submodule);
            ensure!(
                !holds_file || submodule.join(".git").exists(),
                "{} is a submodule that is not checked out. Run: git submodule update --init",
                display_path(&submodule)
            );
        }
    }
    Ok(())
}
