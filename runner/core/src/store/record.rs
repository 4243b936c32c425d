//! The recorded answers, `{"part1": "8", "part2": "2286"}`, together with the guesses.

use std::path::Path;

use anyhow::{Result, ensure};
use common::Part;
use common::harness::note;

use super::guesses::{Guesses, Hint};
use super::json_file::{JsonFile, key};
use crate::files::Lock;

/// What an answer is checked against.
#[derive(Clone)]
pub struct KnownAnswer {
    pub answer: String,
    /// The file that has it, unless it is an example's.
    pub file: Option<String>,
}

impl From<&str> for KnownAnswer {
    fn from(answer: &str) -> Self {
        Self { answer: answer.to_owned(), file: None }
    }
}

impl KnownAnswer {
    /// Words to put after a mismatch.
    pub fn origin(&self) -> String {
        self.file.as_ref().map(|file| format!(" ({file})")).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Record {
    answers: JsonFile,
    pub guesses: Guesses,
    _lock: Option<Lock>,
}

impl Record {
    /// For changing the files. The lock lasts as long as the record, so what is decided from them
    /// is still true when it is written.
    pub fn lock(input: &Path) -> Result<Self> {
        let _lock = Some(Lock::beside(input)?);
        Ok(Self { answers: answers_beside(input)?, guesses: Guesses::beside(input)?, _lock })
    }

    /// For judging a run, which can do without guesses that are damaged. It says what it ignores.
    pub fn read(input: &Path) -> Result<Self> {
        let guesses = Guesses::beside(input).inspect_err(|error| note(format!("{error:#}")));
        let guesses = guesses.unwrap_or_default();
        let answers = answers_beside(input)?;
        for part in Part::BOTH {
            if let Some(Err(why)) = answers.answer(&key(part)).map(|it| guesses.check(part, &it)) {
                note(format_args!("Part {part} in {} is ignored, as {why}.", answers.name));
            }
        }
        Ok(Self { answers, guesses, _lock: None })
    }

    /// The recorded answer, unless the site has ruled it out. Or else the one that it accepted.
    pub fn known(&self, part: Part) -> Option<KnownAnswer> {
        let (answer, file) = match self.recorded(part) {
            Some(answer) if self.guesses.check(part, &answer).is_ok() => (answer, &self.answers),
            _ => (self.guesses.accepted(part)?, &self.guesses.0),
        };
        Some(KnownAnswer { answer, file: Some(file.name.clone()) })
    }

    /// What the answers' file says, right or wrong.
    pub fn recorded(&self, part: Part) -> Option<String> {
        self.answers.answer(&key(part))
    }

    pub fn answers_file(&self) -> &str {
        &self.answers.name
    }

    /// Does all of writing both files but the last step.
    pub fn check_writable(&self) -> Result<()> {
        self.answers.draft()?;
        self.guesses.0.draft().map(drop)
    }

    /// A recorded answer is replaced only if the site has ruled it out.
    pub fn save(&mut self, part: Part, answer: &str) -> Result<()> {
        if self.recorded(part).is_some_and(|old| self.guesses.check(part, &old).is_ok()) {
            return Ok(());
        }
        self.answers.edit(|object| object.with(&key(part), answer))
    }

    pub fn accept(&mut self, part: Part, answer: &str) -> Result<()> {
        self.save(part, answer)?;
        self.guesses.accept(part, answer)
    }

    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        self.guesses.reject(part, answer, hint)?;
        if self.recorded(part).as_deref() == Some(answer) {
            self.answers.edit(|object| object.with(&key(part), None::<String>))?;
            note(format_args!("It is no longer recorded in {}.", self.answers.name));
        }
        Ok(())
    }
}

fn answers_beside(input: &Path) -> Result<JsonFile> {
    JsonFile::beside(input, "answers", |object| {
        for key in Part::BOTH.map(key).iter().filter(|key| object.json(key).is_some()) {
            ensure!(object.text(key).is_some(), "{key} is not a string or a number");
        }
        Ok(())
    })
}
