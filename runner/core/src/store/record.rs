//! The only way to change the two files.

use std::path::Path;

use anyhow::Result;
use common::Part;
use common::harness::note;

use super::answers::Answers;
use super::guesses::{Guesses, Hint};
use crate::files::Lock;

/// Both files, read under a lock that lasts as long as this does. So what is decided from them is
/// still true when it is written, even with a request to the site in between.
pub struct Record {
    pub answers: Answers,
    pub guesses: Guesses,
    _lock: Lock,
}

impl Record {
    pub fn lock(input: &Path) -> Result<Self> {
        let _lock = Lock::beside(input)?;
        Ok(Self { answers: Answers::beside(input)?, guesses: Guesses::beside(input)?, _lock })
    }

    /// Does all of writing both files but the last step.
    pub fn check_writable(&self) -> Result<()> {
        [&self.answers.0, &self.guesses.0].iter().try_for_each(|file| file.draft().map(drop))
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers.standing(part, &self.guesses)
    }

    /// An answer that stands is never replaced.
    pub fn save(&mut self, part: Part, answer: &str) -> Result<()> {
        if self.answer(part).is_some() { Ok(()) } else { self.answers.set(part, answer) }
    }

    pub fn accept(&mut self, part: Part, answer: &str) -> Result<()> {
        self.save(part, answer)?;
        self.guesses.accept(part, answer)
    }

    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        self.guesses.reject(part, answer, hint)?;
        if self.answers.get(part) == Some(answer) {
            self.answers.forget(part)?;
            note(format_args!("It is no longer recorded in {}.", self.answers.file_name()));
        }
        Ok(())
    }

    pub fn wait_until(&mut self, time: u64) -> Result<()> {
        self.guesses.wait_until(time)
    }
}
