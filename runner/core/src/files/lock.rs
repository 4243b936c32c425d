//! Runs take turns at the files of a folder. A file can be changed only through its folder's lock.

use std::fs::{self, File, TryLockError};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Context, Result};
use harness::output::{display_path, note};
use rustc_hash::FxBuildHasher;

use super::draft::Draft;

/// The right to change the files of one folder. Other runs wait until it is dropped.
pub struct FolderLock {
    _handle: File,
}

impl FolderLock {
    /// Locks the folder that `file` is in, and waits for that if another run has the lock.
    pub fn beside(file: &Path) -> Result<Self> {
        let shown = display_path(file);
        let handle = open_for_locking(&file.with_file_name("."))
            .with_context(|| format!("cannot lock the folder of {shown}"))?;
        // Any other error is let pass, as some network file systems have no locks.
        if let Err(TryLockError::WouldBlock) = handle.try_lock() {
            note(format_args!("Waiting for another run to finish beside {shown}."));
            let _ = handle.lock();
        }
        Ok(Self { _handle: handle })
    }

    /// Writes `file`, so that whatever happens it has either its old bytes or all the new ones.
    pub fn replace(&self, file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        Draft::write(file, bytes.as_ref())?.put_in_place()
    }

    /// Checks that `file` can be replaced, and leaves it as it is.
    pub fn check_writable(&self, file: &Path) -> Result<()> {
        Draft::write(file, b"\n")?;
        Ok(())
    }

    pub fn remove(&self, file: &Path) -> Result<()> {
        fs::remove_file(file).with_context(|| format!("cannot remove {}", display_path(file)))
    }
}

/// Opens the folder itself, or on Windows, which cannot lock a folder, the file that stands for it.
fn open_for_locking(folder: &Path) -> io::Result<File> {
    if cfg!(windows) {
        File::options().write(true).create(true).truncate(false).open(lock_file_for(folder)?)
    } else {
        File::open(folder)
    }
}

/// The file that stands for `folder`. It is among the temporary files, where Git does not see it.
fn lock_file_for(folder: &Path) -> io::Result<PathBuf> {
    // Some drives cannot resolve links, and there the path is taken as it is.
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
    let hash = FxBuildHasher.hash_one(folder);
    Ok(env::temp_dir().join(format!("aoc-workspace-runner-{hash:016x}.lock")))
}

#[test]
fn a_folder_has_one_lock_file_however_it_is_spelled_and_that_lies_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("below")).unwrap();
    let lock_file = |path| lock_file_for(&folder.path().join(path)).unwrap();
    assert_eq!(lock_file("."), lock_file("below/.."));
    assert_ne!(lock_file("."), lock_file("below"));
    assert!(!lock_file(".").starts_with(folder.path()));
}
