//! A JSON object in a file. Whatever else the user keeps in it is written back as it was.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use common::Part;
use common::harness::read_text;
use serde_json::{Map, Value};

use crate::files::{Draft, short};

pub struct JsonFile {
    path: PathBuf,
    pub object: Map<String, Value>,
}

impl JsonFile {
    /// A file that is not there counts as `{}`. One that fails `check` is damaged.
    pub fn read(path: PathBuf, check: fn(&Map<String, Value>) -> Result<()>) -> Result<Self> {
        let text = match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => "{}".to_owned(),
            _ => read_text(&path)?,
        };
        let object = serde_json::from_str(&text).map_err(anyhow::Error::new);
        let object = object.and_then(|object| check(&object).map(|()| object));
        Ok(Self { object: object.with_context(|| format!("{} is damaged", short(&path)))?, path })
    }

    pub fn name(&self) -> String {
        short(&self.path)
    }

    pub fn draft(&self) -> Result<Draft> {
        Draft::of_bytes(&self.path, (serde_json::to_string_pretty(&self.object)? + "\n").as_bytes())
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Map<String, Value>)) -> Result<()> {
        change(&mut self.object);
        self.draft()?.publish()
    }
}

pub fn key(part: Part) -> String {
    format!("part{part}")
}
