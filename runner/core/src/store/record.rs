//! The recorded answers, `{"part1": "8", "part2": "2286"}`, together with the guesses.

use std::path::Path;

use anyhow::{Result, ensure};
use common::Part;
use common::harness::{note, printable};

use super::guesses::{Guesses, Hint};
use super::json_file::{JsonFile, key};
use super::known::KnownAnswer;
use crate::files::Lock;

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

    /// The recorded answer, unless the site has ruled it out, and the one that the site accepted.
    /// They differ only if one is a drawing, and the other its letters.
    pub fn known(&self, part: Part) -> Vec<KnownAnswer> {
        let answers =
            [(self.standing(part), &self.answers), (self.guesses.accepted(part), &self.guesses.0)];
        let known = |(answer, file): (Option<String>, &JsonFile)| {
            Some(KnownAnswer { answer: answer?, file: Some(file.name.clone()) })
        };
        answers.into_iter().filter_map(known).collect()
    }

    fn standing(&self, part: Part) -> Option<String> {
        self.recorded(part).filter(|answer| self.guesses.check(part, answer).is_ok())
    }

    /// What the answers' file says, right or wrong.
    pub fn recorded(&self, part: Part) -> Option<String> {
        self.answers.answer(&key(part))
    }

    pub fn answers_file(&self) -> &str {
        &self.answers.name
    }

    /// The names of those of the two files that are there.
    pub fn files(&self) -> Vec<&str> {
        let files = [&self.answers, &self.guesses.0].into_iter();
        files.filter(|file| file.was_there).map(|file| file.name.as_str()).collect()
    }

    /// Does all of writing both files but the last step.
    pub fn check_writable(&self) -> Result<()> {
        self.answers.draft()?;
        self.guesses.0.draft().map(drop)
    }

    /// Tells whether it was saved. A recorded answer is replaced only if the site has ruled it out.
    pub fn save(&mut self, part: Part, answer: &str) -> Result<bool> {
        if self.standing(part).is_some() {
            return Ok(false);
        }
        self.answers.edit(|object| object.with(&key(part), answer))?;
        Ok(true)
    }

    pub fn accept(&mut self, part: Part, answer: &str) -> Result<()> {
        self.guesses.set_accepted(part, Some(answer))?;
        self.save(part, answer).map(drop)
    }

    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        self.guesses.reject(part, answer, hint)?;
        self.forget(part, answer)
    }

    /// For an accepted answer that turns out to be another account's.
    pub fn withdraw(&mut self, part: Part) -> Result<()> {
        self.forget(part, &self.guesses.accepted(part).unwrap_or_default())?;
        self.guesses.set_accepted(part, None)
    }

    fn forget(&mut self, part: Part, answer: &str) -> Result<()> {
        if self.recorded(part).as_deref() == Some(answer) {
            self.answers.edit(|object| object.with(&key(part), None::<String>))?;
            let file = &self.answers.name;
            note(format_args!("{} is no longer recorded in {file}.", printable(answer)));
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
