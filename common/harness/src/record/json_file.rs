//! A JSON object in a file beside an input.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::answer::trim_answer;
use crate::input::{exists, read_text};
use crate::output::display_path;

/// An object that keeps its keys in order, and its values as they were typed.
pub type JsonObject = IndexMap<String, Box<RawValue>>;

#[derive(Default)]
pub struct JsonFile {
    /// Where it is written.
    pub path: PathBuf,
    /// What messages call the file that `object` came from.
    pub name: String,
    pub object: JsonObject,
    /// Was it on disk when it was read?
    pub was_there: bool,
}

impl JsonFile {
    /// Reads the file with this extension that belongs to `input`. A missing one counts as `{}`.
    pub(super) fn beside(input: &Path, extension: &str) -> Result<Self> {
        let path = path_beside(input, extension);
        let source = earlier_path(input, extension).unwrap_or_else(|| path.clone());
        let name = display_path(&source);
        let was_there = exists(&source);
        let text = if was_there { read_text(&source)? } else { "{}".to_owned() };
        let object = serde_json::from_str(&text).with_context(|| format!("{name} is damaged"))?;
        Ok(Self { path, name, object, was_there })
    }

    /// What the string under `key` says, or the digits of a number there. `None` for any other value.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        let json = self.object.get(key)?.get();
        let is_number = json.starts_with(|first: char| first == '-' || first.is_ascii_digit());
        if is_number { Some(json.to_owned()) } else { serde_json::from_str(json).ok() }
    }

    /// The answer under `key`. A blank one counts as missing.
    pub(super) fn answer(&self, key: &str) -> Option<String> {
        let text = self.text(key)?;
        let answer = trim_answer(&text);
        if answer.is_empty() { None } else { Some(answer.to_owned()) }
    }

    /// The value under `key`, or the type's default if there is none. If the value does not fit,
    /// the error says that it should be `expected`.
    pub(super) fn value<T>(&self, key: &str, expected: &str) -> Result<T>
    where
        T: serde::de::DeserializeOwned + Default,
    {
        let Some(json) = self.object.get(key) else { return Ok(T::default()) };
        let value = serde_json::from_str(json.get()).ok();
        value.with_context(|| format!("{} is damaged: {key} is not {expected}", self.name))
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
