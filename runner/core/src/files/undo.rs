//! Putting files back as they were, after a change that has failed or turned out badly.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness::input::exists;
use harness::output::display_path;

use super::FolderLock;

/// Makes a `change`. If that fails, each path that it has had remembered is put back.
pub fn all_or_nothing(
    lock: &FolderLock,
    change: impl FnOnce(&mut Undo) -> Result<()>,
) -> Result<()> {
    let mut undo = Undo(Vec::new());
    let Err(error) = change(&mut undo) else { return Ok(()) };
    undo.restore(lock).with_context(|| format!("{error:#}. Then putting it back failed"))?;
    Err(error)
}

/// What was at some paths before they were changed.
pub struct Undo(Vec<Earlier>);

enum Earlier {
    Nothing(PathBuf),
    File { path: PathBuf, bytes: Vec<u8> },
}

impl Undo {
    /// Notes the bytes of the file at `path`. If nothing is there, it notes the first part of `path` that is missing.
    pub fn remember(&mut self, path: &Path) -> Result<()> {
        let earlier = match path.ancestors().take_while(|it| !exists(it)).last() {
            Some(missing) => Earlier::Nothing(missing.to_owned()),
            None => {
                let bytes = fs::read(path)
                    .with_context(|| format!("cannot read {}", display_path(path)))?;
                Earlier::File { path: path.to_owned(), bytes }
            }
        };
        self.0.push(earlier);
        Ok(())
    }

    /// Puts back all that it can, and gives the first error that it meets.
    fn restore(self, lock: &FolderLock) -> Result<()> {
        let mut result = Ok(());
        for earlier in self.0.iter().rev() {
            result = result.and(earlier.restore(lock));
        }
        result
    }
}

impl Earlier {
    fn restore(&self, lock: &FolderLock) -> Result<()> {
        match self {
            Self::Nothing(path) if path.is_dir() => fs::remove_dir_all(path)
                .with_context(|| format!("cannot remove {}", display_path(path))),
            Self::Nothing(path) if exists(path) => lock.remove(path),
            Self::File { path, bytes } if fs::read(path).ok().as_ref() != Some(bytes) => {
                lock.replace(path, bytes)
            }
            _ => Ok(()),
        }
    }
}
