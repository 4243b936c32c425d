//! Files that are never left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use common::harness::{printable, read_text};
use serde_json::{Map, Value};

/// Makes runs take turns at the files of one folder, until it is dropped.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn beside(path: &Path) -> Result<Self> {
        // Windows cannot lock a folder, so there it is a file in the folder.
        let file = match cfg!(windows) {
            true => File::create(path.with_file_name(".lock")),
            false => File::open(path.with_file_name(".")),
        };
        let file = file.with_context(|| format!("cannot lock the folder of {}", short(path)))?;
        // Some network file systems have no locks, and must still be usable.
        let _ = file.lock();
        Ok(Self { _file: file })
    }
}

/// Writes a file beside `path` and renames it, so that `path` has the old bytes or all the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link stays a link, and its target is what changes.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = target.with_extension(format!("{}.tmp", std::process::id()));
    let write = || -> io::Result<()> {
        let mut file = File::create(&draft)?;
        if let Ok(old) = target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &target)
    };
    let written = write().inspect_err(|_| drop(fs::remove_file(&draft)));
    written.with_context(|| format!("cannot write {}", short(path)))
}

/// Reads a JSON object with `understand`. A file that is not there counts as `{}`.
pub fn read_object<T>(
    path: &Path,
    understand: impl FnOnce(Map<String, Value>) -> Result<T>,
) -> Result<T> {
    let text = match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => "{}".to_owned(),
        _ => read_text(path)?,
    };
    let object = serde_json::from_str(&text).map_err(anyhow::Error::new);
    object.and_then(understand).with_context(|| format!("{} is damaged", short(path)))
}

/// Changes a JSON object as `read` finds it now, since another run may have added to it.
pub fn edit_object(
    path: &Path,
    read: impl FnOnce() -> Result<Map<String, Value>>,
    change: impl FnOnce(&mut Map<String, Value>),
) -> Result<()> {
    let _lock = Lock::beside(path)?;
    let mut object = read()?;
    change(&mut object);
    write_whole(path, (serde_json::to_string_pretty(&object)? + "\n").as_bytes())
}

/// `path` for people to read: from the current folder, if it lies below that.
pub fn short(path: &Path) -> String {
    let below = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    printable(&below.unwrap_or(path).to_string_lossy())
}
