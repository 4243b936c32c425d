//! A JSON object in a file beside an input. Whatever else the user keeps in it stays as it was.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::{read_text, trim_answer};

use crate::files::{FolderLock, display_path, exists};
use crate::json::Object;

#[derive(Default)]
pub struct JsonFile {
    /// Where it is written.
    pub path: PathBuf,
    /// What messages call the file that `object` came from.
    pub name: String,
    pub object: Object,
    /// Was it on disk before this run wrote to it?
    pub was_there: bool,
}

impl JsonFile {
    /// Reads the file with this extension that belongs to `input`. A missing one counts as `{}`.
    pub fn beside(input: &Path, extension: &str) -> Result<Self> {
        let path = path_beside(input, extension);
        let source = earlier_path(input, extension).unwrap_or_else(|| path.clone());
        let name = display_path(&source);
        let was_there = exists(&source);
        let text = if was_there { read_text(&source)? } else { "{}".to_owned() };
        let object = Object::parse(&text).with_context(|| format!("{name} is damaged"))?;
        Ok(Self { path, name, object, was_there })
    }

    /// The answer under `key`. A blank one counts as missing.
    pub fn answer(&self, key: &str) -> Option<String> {
        let text = self.object.text(key)?;
        let answer = trim_answer(&text);
        if answer.is_empty() { None } else { Some(answer.to_owned()) }
    }

    /// Writes `object` to the file, unless the file has it already. A file that this run has made is
    /// removed again when nothing is left in it.
    pub fn write(&mut self, object: Object, lock: &FolderLock) -> Result<()> {
        if object == self.object {
            return Ok(());
        }
        if object.is_empty() && !self.was_there {
            lock.remove(&self.path)?;
        } else {
            lock.replace(&self.path, object.pretty())?;
        }
        self.object = object;
        self.name = display_path(&self.path);
        Ok(())
    }
}

/// `05.txt` has `05.answers`. Any other name is kept whole, so `input.first` has
/// `input.first.answers`.
fn path_beside(input: &Path, extension: &str) -> PathBuf {
    if input.extension().is_some_and(|own| own.eq_ignore_ascii_case("txt")) {
        return input.with_extension(extension);
    }
    let mut path = input.to_owned();
    path.as_mut_os_string().push(format!(".{extension}"));
    path
}

/// Earlier releases kept the answers of `input.first` in `input.answers`. That file is read until
/// there is one under today's name, unless it belongs to an `input.txt`.
fn earlier_path(input: &Path, extension: &str) -> Option<PathBuf> {
    let earlier = input.with_extension(extension);
    if exists(&path_beside(input, extension)) || exists(&input.with_extension("txt")) {
        return None;
    }
    exists(&earlier).then_some(earlier)
}
