//! The recorded answers, `{"part1": "8", "part2": "2286"}`, together with the guesses.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, ensure};
use common::Part;
use common::harness::{note, printable};

use super::KnownAnswer;
use super::guesses::Guesses;
use super::json_file::JsonFile;
use crate::files::lock_beside;

#[derive(Default)]
pub struct Record {
    pub answers: JsonFile,
    pub guesses: Guesses,
    _lock: Option<File>,
}

impl Record {
    /// For changing the files. The lock lasts as long as the record, so what is decided from them
    /// is still true when it is written.
    pub fn lock(input: &Path) -> Result<Self> {
        let _lock = Some(lock_beside(input)?);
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
        let known = |answer, file: &JsonFile| KnownAnswer { answer, file: Some(file.name.clone()) };
        let recorded = self.standing(part).map(|it| known(it, &self.answers));
        let accepted = self.guesses.accepted(part).map(|it| known(it, &self.guesses.file));
        recorded.into_iter().chain(accepted).collect()
    }

    fn standing(&self, part: Part) -> Option<String> {
        self.recorded(part).filter(|answer| self.guesses.check(part, answer).is_ok())
    }

    /// What the answers' file says, right or wrong.
    pub fn recorded(&self, part: Part) -> Option<String> {
        self.answers.answer(&key(part))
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

    /// Takes the answer out of the answers' file, if that has it.
    pub fn forget(&mut self, part: Part, answer: &str) -> Result<()> {
        if self.recorded(part).as_deref() == Some(answer) {
            self.answers.edit(|object| object.with(&key(part), None::<String>))?;
            let file = &self.answers.name;
            note(format_args!("{} is no longer recorded in {file}.", printable(answer)));
        }
        Ok(())
    }
}

fn answers_beside(input: &Path) -> Result<JsonFile> {
    let file = JsonFile::beside(input, "answers")?;
    for key in Part::BOTH.map(key).iter().filter(|key| file.object.json(key).is_some()) {
        let is_text = file.object.text(key).is_some();
        ensure!(is_text, "{} is damaged: {key} is not a string or a number", file.name);
    }
    Ok(file)
}

fn key(part: Part) -> String {
    format!("part{part}")
}
