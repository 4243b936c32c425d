//! Files that are never left half written, nor written by two runs at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use common::harness::{note, printable};

/// Makes runs take turns at the files of one folder, until what it gives is dropped.
pub fn lock_beside(path: &Path) -> Result<File> {
    // Windows cannot lock a folder, so there it is a file in the folder.
    let file = if cfg!(windows) {
        File::create(path.with_file_name(".lock"))
    } else {
        File::open(path.with_file_name("."))
    };
    let file = file.with_context(|| format!("cannot lock the folder of {}", display_path(path)))?;
    // Any other error is let pass, as some network file systems have no locks.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        note(format_args!("Waiting for another run to finish beside {}.", display_path(path)));
        let _ = file.lock();
    }
    Ok(file)
}

/// Writes a draft and renames it, so that the file has the old bytes or all the new. Hold the lock.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    with_draft(path, bytes.as_ref(), |draft, target| fs::rename(draft, target))
}

/// Does all of that but the renaming.
pub fn check_writable(path: &Path) -> Result<()> {
    with_draft(path, b"\n", |_, _| Ok(()))
}

fn with_draft(path: &Path, bytes: &[u8], then: fn(&Path, &Path) -> io::Result<()>) -> Result<()> {
    // A link stays a link, and its target is what changes.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // Git ignores this name. A file's draft always has it, so a run clears up after a killed one.
    let name = target.file_name().unwrap_or_default();
    let draft = target.with_file_name(format!(".{}.tmp", name.display()));
    let _ = fs::remove_file(&draft);
    let result = File::create(&draft).and_then(|mut file| {
        if let Ok(old) = target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        sync(&file)
    });
    let result = result.and_then(|()| then(&draft, &target));
    let _ = fs::remove_file(&draft);
    result.with_context(|| format!("cannot write {}", display_path(&target)))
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
    created.with_context(|| format!("cannot create the folder for {}", display_path(path)))
}

/// `path` for people to read: from the current folder, if it lies below that.
pub fn display_path(path: &Path) -> String {
    let below = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    printable(&below.unwrap_or(path).to_string_lossy())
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
    let written = with_draft(&folder.path().join("a"), b"a", |draft, target| {
        replace(&target.with_file_name("b"), "b").unwrap();
        fs::rename(draft, target)
    });
    written.unwrap();
    assert_eq!(
        ["a", "b"].map(|it| fs::read_to_string(folder.path().join(it)).unwrap()),
        ["a", "b"]
    );
}
