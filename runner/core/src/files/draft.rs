//! A file's new contents are written beside it, and take its name only when they are whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness::output::display_path;

use super::rename;

/// A whole copy of a file's new contents. It is deleted when dropped, unless it was put in place.
pub struct Draft {
    path: PathBuf,
    /// The file that it is to replace.
    target: PathBuf,
}

impl Draft {
    /// Writes `bytes` to the disk as a draft of `file`, with the permissions that `file` has.
    pub fn write(file: &Path, bytes: &[u8]) -> Result<Self> {
        // A link stays a link, and what it leads to is replaced.
        let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        // Git ignores this name. It is always the same, so a run clears up after a killed one.
        let name = format!(".{}.tmp", target.file_name().unwrap_or_default().display());
        let draft = Self { path: target.with_file_name(name), target };
        draft.fill(bytes).with_context(|| draft.failure())?;
        Ok(draft)
    }

    /// Replaces the file by this draft, in one step.
    pub fn put_in_place(self) -> Result<()> {
        rename(&self.path, &self.target).with_context(|| self.failure())
    }

    fn fill(&self, bytes: &[u8]) -> io::Result<()> {
        let _ = fs::remove_file(&self.path);
        let mut file = File::create(&self.path)?;
        if let Ok(old) = self.target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        sync(&file)
    }

    /// What an error about this draft starts with.
    fn failure(&self) -> String {
        format!("cannot write {}", display_path(&self.target))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Waits until the file is on the disk. It is no error if the file system has no way to do that, as
/// with a network folder on macOS.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(unix)]
    if let Err(error) = &synced
        && let Some(libc::ENOTSUP | libc::EINVAL | libc::ENOTTY) = error.raw_os_error()
    {
        return Ok(());
    }
    synced
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_be_synced_is_no_error() {
    let file = File::create("/dev/null").unwrap();
    assert!(file.sync_all().is_err() && sync(&file).is_ok());
}

/// Links from two folders into one are written under two locks.
#[test]
fn two_files_of_a_folder_can_be_written_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["a", "b"];
    let drafts = names.map(|name| Draft::write(&folder.path().join(name), name.as_bytes()));
    for draft in drafts {
        draft.unwrap().put_in_place().unwrap();
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}
