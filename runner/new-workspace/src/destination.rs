//! The folder for the new workspace, which is either filled or left as it was.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

pub struct Destination {
    folder: PathBuf,
    /// The folder itself if that exists, and otherwise the nearest one above it that does.
    pub nearest: PathBuf,
}

impl Destination {
    /// Fails if `folder` holds anything but `.git`, or lies inside `clone`.
    pub fn check(folder: &Path, clone: &Path) -> Result<Self> {
        let folder = path::absolute(folder)?;
        let nearest = folder.ancestors().find(|it| it.exists()).context("no such drive")?;
        let missing = folder.strip_prefix(nearest)?;
        ensure!(missing.iter().all(|name| name != ".."), "`..` follows a folder that is not there");
        ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
        check_empty(&folder)?;
        ensure!(
            !nearest.canonicalize()?.starts_with(clone.canonicalize()?),
            "it would be inside this clone, and be deleted with it. Name a folder outside {}",
            clone.display()
        );
        Ok(Self { nearest: nearest.to_owned(), folder })
    }

    /// Has `write` fill the folder. If that fails, its files and any new folders are removed again.
    pub fn fill(&self, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        // Whatever has come since the check would be overwritten, or be removed as ours.
        check_empty(&self.folder)?;
        let repository = self.folder.join(".git");
        let had_repository = repository.exists();
        let written = write(&self.folder);
        if written.is_err() {
            for path in contents(&self.folder).unwrap_or_default() {
                let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            }
            if !had_repository {
                let _ = fs::remove_dir_all(repository);
            }
            for folder in self.folder.ancestors().take_while(|folder| *folder != self.nearest) {
                let _ = fs::remove_dir(folder);
            }
        }
        written
    }
}

fn check_empty(folder: &Path) -> Result<()> {
    ensure!(!folder.exists() || contents(folder)?.is_empty(), "that folder is not empty");
    Ok(())
}

/// What `folder` holds, apart from `.git`.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for item in fs::read_dir(folder)? {
        paths.push(item?.path());
    }
    paths.retain(|path| !path.ends_with(".git"));
    Ok(paths)
}
