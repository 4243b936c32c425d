//! The recorded answers: `{"part1": "8", "part2": "2286"}`.

use std::path::Path;

use anyhow::{Result, ensure};
use common::Part;
use common::harness::bare;
use serde_json::Value;

use super::guesses::Guesses;
use super::json_file::{JsonFile, key};

pub struct Answers(pub(super) JsonFile);

impl Answers {
    pub fn beside(input: &Path) -> Result<Self> {
        let file = JsonFile::read(input.with_extension("answers"), |object| {
            for key in Part::BOTH.map(key) {
                let is_answer = |value: &Value| value.is_string() || value.is_number();
                ensure!(
                    object.get(&key).is_none_or(is_answer),
                    "{key} is not a string or a number"
                );
            }
            Ok(())
        });
        file.map(Self)
    }

    pub fn file_name(&self) -> String {
        self.0.name()
    }

    /// A blank one is no answer.
    pub fn get(&self, part: Part) -> Option<&str> {
        match self.0.object.get(&key(part))? {
            Value::Number(number) => Some(number.as_str()),
            value => value.as_str().map(bare).filter(|answer| !answer.is_empty()),
        }
    }

    /// The recorded answer, unless what the site has said rules it out.
    pub fn standing(&self, part: Part, guesses: &Guesses) -> Option<&str> {
        self.get(part).filter(|answer| guesses.check_answer(part, answer).is_ok())
    }

    pub(super) fn set(&mut self, part: Part, answer: &str) -> Result<()> {
        self.0.edit(|object| _ = object.insert(key(part), bare(answer).into()))
    }

    pub(super) fn forget(&mut self, part: Part) -> Result<()> {
        self.0.edit(|object| _ = object.shift_remove(&key(part)))
    }
}
