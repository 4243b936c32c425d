//! Files that are never left half written, nor written by two runs at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::{note, printable};

/// Git ignores it.
const DRAFT: &str = ".draft.tmp";

/// Makes runs take turns at the files of one folder, until it is dropped.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn beside(path: &Path) -> Result<Self> {
        // Windows cannot lock a folder, so there it is a file in the folder.
        #[cfg(windows)]
        let file = File::create(path.with_file_name(".lock"));
        #[cfg(not(windows))]
        let file = File::open(path.with_file_name("."));
        let file = file.with_context(|| format!("cannot lock the folder of {}", short(path)))?;
        // Any other error is let pass, as some network file systems have no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            note(format_args!("Waiting for another run to finish beside {}.", short(path)));
            let _ = file.lock();
        }
        Ok(Self { _file: file })
    }
}

/// A file's next contents, under another name beside it. It is deleted unless it is published.
/// Its name is always the same, so that one left by a run that was killed is simply used again.
/// Hold the folder's [`Lock`] while it lasts.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<Self> {
        // A link stays a link, and its target is what changes.
        let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
        let draft = Self { path: target.with_file_name(DRAFT), target };
        let _ = fs::remove_file(&draft.path);
        write(&draft.path).with_context(|| draft.failure())?;
        Ok(draft)
    }

    pub fn of_bytes(target: &Path, bytes: &[u8]) -> Result<Self> {
        Self::new(target, |draft| {
            let mut file = File::create(draft)?;
            if let Ok(old) = target.metadata() {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(bytes)?;
            sync(&file)
        })
    }

    /// One rename, so that the file has the old bytes or all the new.
    pub fn publish(self) -> Result<()> {
        fs::rename(&self.path, &self.target).with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", short(&self.target))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A file system that cannot do this, such as a network folder on macOS, is no error.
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

/// A broken link exists too.
pub fn exists(path: &Path) -> bool {
    !path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

pub fn create_folder_for(path: &Path) -> Result<()> {
    let created = path.parent().map_or(Ok(()), fs::create_dir_all);
    created.with_context(|| format!("cannot create the folder for {}", short(path)))
}

/// `path` for people to read: from the current folder, if it lies below that.
pub fn short(path: &Path) -> String {
    let below = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    printable(&below.unwrap_or(path).to_string_lossy())
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_be_synced_is_no_error() {
    let file = File::create("/dev/null").unwrap();
    assert!(file.sync_all().is_err() && sync(&file).is_ok());
}
