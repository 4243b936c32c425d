//! The recorded answers that lie beside an input: `{"part1": "8", "part2": "2286"}`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::Part;
use serde_json::{Map, Value};

use crate::files::{edit_object, read_object};

pub struct Answers {
    path: PathBuf,
    /// Whatever else the user keeps in the file is written back as it was.
    object: Map<String, Value>,
}

impl Answers {
    pub fn beside(input: &Path) -> Result<Self> {
        let path = input.with_extension("answers");
        read_object(&path, |object| {
            for key in Part::BOTH.map(key) {
                let is_answer = |value: &Value| value.is_string() || value.is_number();
                ensure!(
                    object.get(&key).is_none_or(is_answer),
                    "{key} is not a string or a number"
                );
            }
            Ok(Self { path: path.clone(), object })
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn get(&self, part: Part) -> Option<&str> {
        match self.object.get(&key(part))? {
            Value::Number(number) => Some(number.as_str()),
            value => value.as_str().map(str::trim_end),
        }
    }

    /// An answer that is there is never replaced.
    pub fn record(&self, part: Part, answer: &str) -> Result<()> {
        self.edit(|object| _ = object.entry(key(part)).or_insert(answer.into()))
    }

    pub fn forget(&self, part: Part) -> Result<()> {
        self.edit(|object| _ = object.shift_remove(&key(part)))
    }

    fn edit(&self, change: impl FnOnce(&mut Map<String, Value>)) -> Result<()> {
        edit_object(&self.path, || Ok(Self::beside(&self.path)?.object), change)
    }
}

pub fn key(part: Part) -> String {
    format!("part{part}")
}
