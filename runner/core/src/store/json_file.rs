//! A JSON object in a file beside an input. Whatever else the user keeps in it stays as it was.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::harness::{read_text, trim_answer};

use crate::files::{display_path, exists, replace};
use crate::json::Object;

#[derive(Default)]
pub struct JsonFile {
    pub path: PathBuf,
    /// What users call the file that was read.
    pub name: String,
    pub object: Object,
    pub was_there: bool,
}

impl JsonFile {
    /// A file that is not there counts as `{}`.
    pub fn beside(input: &Path, extension: &str) -> Result<Self> {
        let (path, source) = paths(input, extension);
        let name = display_path(&source);
        let was_there = exists(&source);
        let text = if was_there { read_text(&source)? } else { "{}".to_owned() };
        let object = Object::parse(&text).with_context(|| format!("{name} is damaged"))?;
        Ok(Self { path, name, object, was_there })
    }

    /// A blank one is no answer.
    pub fn answer(&self, key: &str) -> Option<String> {
        let answer = trim_answer(&self.object.text(key)?).to_owned();
        (!answer.is_empty()).then_some(answer)
    }

    /// A file that was made only for a passing note goes with it.
    pub fn edit(&mut self, change: impl FnOnce(Object) -> Object) -> Result<()> {
        self.object = change(std::mem::take(&mut self.object));
        self.name = display_path(&self.path);
        if !self.was_there && self.object.keys().next().is_none() {
            return fs::remove_file(&self.path).context(format!("cannot remove {}", self.name));
        }
        replace(&self.path, self.object.pretty())
    }
}

/// The file to write, and the file to read. `05.txt` has `05.answers`, and `input.first` has
/// `input.first.answers`. Until that is written it reads `input.answers`, where earlier releases
/// kept it, unless that belongs to an `input.txt`.
fn paths(input: &Path, extension: &str) -> (PathBuf, PathBuf) {
    let replaced = input.with_extension(extension);
    if input.extension().is_some_and(|own| own.eq_ignore_ascii_case("txt")) {
        return (replaced.clone(), replaced);
    }
    let mut added = input.to_owned();
    added.as_mut_os_string().push(format!(".{extension}"));
    let is_old = !exists(&added) && exists(&replaced) && !exists(&input.with_extension("txt"));
    (added.clone(), if is_old { replaced } else { added })
}
