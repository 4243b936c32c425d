//! A JSON object in a file beside an input.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use nojson::{JsonParseError, RawJson, RawJsonValue};

use super::answer::trim_answer;
use super::json_object::JsonObject;
use crate::input::{exists, read_text};
use crate::output::display_path;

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
    /// Reads the file with this extension that belongs to `input`. A missing or blank one counts
    /// as `{}`.
    pub(super) fn beside(input: &Path, extension: &str) -> Result<Self> {
        let path = path_beside(input, extension);
        let source = short_path(input, extension).unwrap_or_else(|| path.clone());
        let name = display_path(&source);
        let was_there = exists(&source);
        let text = if was_there { read_text(&source)? } else { String::new() };
        if text.is_empty() {
            return Ok(Self { path, name, object: JsonObject::default(), was_there });
        }
        let object = JsonObject::parse(&text).map_err(|error| {
            let line = error.get_line_and_column_numbers(&text).map_or(1, |(line, _)| line.get());
            anyhow!("{name} is damaged in line {line}: {error}")
        })?;
        Ok(Self { path, name, object, was_there })
    }

    /// What the string under `key` says, or the digits of a number there. `None` for any other value.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        let json = RawJson::parse(self.object.get(key)?).ok()?;
        match json.value().as_number_str() {
            Ok(digits) => Some(digits.to_owned()),
            Err(_) => json.value().try_into().ok(),
        }
    }

    /// The answer under `key`. A blank one counts as missing.
    pub(super) fn answer(&self, key: &str) -> Option<String> {
        let text = self.text(key)?;
        let answer = trim_answer(&text);
        if answer.is_empty() { None } else { Some(answer.to_owned()) }
    }

    /// What `read` makes of the value under `key`, or the type's default if there is none. If the
    /// value does not fit, the error says that it should be `expected`.
    pub(super) fn value<T: Default>(
        &self,
        key: &str,
        expected: &str,
        read: fn(RawJsonValue) -> Result<T, JsonParseError>,
    ) -> Result<T> {
        let Some(json) = self.object.get(key) else { return Ok(T::default()) };
        let value = read(RawJson::parse(json)?.value()).ok();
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

/// The answers of `input.first` may also be stored as `input.answers`. That file is read while there
/// is no `input.first.answers`, unless it belongs to an `input.txt`.
fn short_path(input: &Path, extension: &str) -> Option<PathBuf> {
    let short = input.with_extension(extension);
    if exists(&path_beside(input, extension)) || exists(&input.with_extension("txt")) {
        return None;
    }
    exists(&short).then_some(short)
}
