//! Gives a crate what it lacks of a new day, which may be everything.

use std::path::Path;

use anyhow::Result;
use harness::input::exists;

use super::DayCrate;
use super::manifest::Manifest;
use super::own_code::is_placeholder;
use crate::files::{FolderLock, create_folder_for, files_at, rename};

impl DayCrate {
    /// Takes the files and dependencies that it lacks from the new day in `draft`. A crate with code of
    /// its own takes only a manifest, a `main`, and what that code names.
    pub(super) fn complete_from(&self, draft: &Path, lock: &FolderLock) -> Result<()> {
        if !exists(&self.path) {
            return Ok(rename(draft, &self.path)?);
        }
        let new_manifest = Manifest::read(draft.join("Cargo.toml"))?;
        let is_blank = self.is_blank() && self.puzzle_in_files().is_none();
        let code = self.sources().concat();
        let is_wanted =
            |name: &str| is_blank || code.contains(name) || code.contains(&name.replace('-', "_"));
        for file in files_at(draft)? {
            let name = file.strip_prefix(draft)?.to_string_lossy().replace('\\', "/");
            let destination = self.path.join(&name);
            let is_taken_over = match name.as_str() {
                "Cargo.toml" => !exists(&destination),
                "src/main.rs" => is_placeholder(&destination),
                "src/lib.rs" => is_blank,
                _ => !exists(&destination) && is_wanted(&name),
            };
            if is_taken_over {
                create_folder_for(&destination)?;
                rename(&file, &destination)?;
            }
        }
        let manifest = Manifest::read(self.path.join("Cargo.toml"))?;
        manifest.add_dependencies(&new_manifest, is_wanted, lock)
    }
}
