//! What the site has said so far, and how long it wants us to wait.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::Part;
use common::harness::{printable, trim_answer};

use super::contradicts;
use super::json_file::JsonFile;
use crate::json::Object;

pub const HOW_TO_REPLACE_ANSWERS: &str =
    "If a stored answer is another account's, `cargo runner fetch DAY --answers` replaces it";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
    None,
}

impl Hint {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::None];

    /// The site's words for a hint, which are also what the file stores.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::None => "wrong",
        }
    }
}

pub struct Guess {
    pub part: Part,
    pub answer: String,
}

#[derive(Default)]
pub struct Guesses {
    pub file: JsonFile,
}

impl Guesses {
    pub fn beside(input: &Path) -> Result<Self> {
        let guesses = Self { file: JsonFile::beside(input, "guesses")? };
        let checked = guesses.rejected(Part::One).and(guesses.rejected(Part::Two));
        checked.and(guesses.wait_until()).context(format!("{} is damaged", guesses.file.name))?;
        Ok(guesses)
    }

    pub fn accepted(&self, part: Part) -> Option<String> {
        self.file.answer(&format!("part{part}_accepted"))
    }

    /// A guess that was sent, and on which no verdict is stored.
    pub fn sent(&self, part: Part) -> Option<String> {
        self.file.answer(&format!("part{part}_sent")).filter(|_| self.accepted(part).is_none())
    }

    pub fn wait_until(&self) -> Result<u64> {
        let time = self.file.object.json("wait_until").unwrap_or("0").parse().ok();
        time.context("wait_until is not a whole number of seconds")
    }

    fn rejected(&self, part: Part) -> Result<Object> {
        let json = self.file.object.json(&format!("part{part}")).unwrap_or("{}");
        let guesses = Object::parse(json).ok().context(format!("part{part} is not an object"))?;
        let hints = Hint::ALL.map(|hint| Some(hint.words().to_owned()));
        let is_known = guesses.keys().all(|guess| hints.contains(&guesses.text(guess)));
        ensure!(is_known, "a guess is not \"too high\", \"too low\" or \"wrong\"");
        Ok(guesses)
    }

    /// Fails, saying why, if the site's replies so far show `answer` to be wrong.
    pub fn check(&self, part: Part, answer: &str) -> Result<()> {
        let file = &self.file.name;
        let shown = printable(answer);
        if let Some(accepted) = self.accepted(part) {
            let refusal = format!("the site accepted {}, not {shown}", printable(&accepted));
            ensure!(
                !contradicts(&accepted, answer),
                "{refusal} ({file}). {HOW_TO_REPLACE_ANSWERS}"
            );
            return Ok(());
        }
        let rejected = self.rejected(part)?;
        for key in rejected.keys() {
            let (guess, hint) = (trim_answer(key), rejected.text(key).unwrap_or_default());
            ensure!(guess != answer, "{shown} was already rejected as {hint} ({file})");
            let is_beyond = match (answer.parse::<i128>(), guess.parse::<i128>()) {
                (Ok(answer), Ok(guess)) if hint == Hint::TooHigh.words() => answer >= guess,
                (Ok(answer), Ok(guess)) if hint == Hint::TooLow.words() => answer <= guess,
                _ => false,
            };
            ensure!(!is_beyond, "{shown} is ruled out, since {guess} was {hint} ({file})");
        }
        Ok(())
    }

    pub fn set_sent(&mut self, part: Part, answer: Option<&str>) -> Result<()> {
        self.file.edit(|object| object.with(&format!("part{part}_sent"), answer))
    }

    pub fn set_accepted(&mut self, part: Part, answer: Option<&str>) -> Result<()> {
        self.file.edit(|object| object.with(&format!("part{part}_accepted"), answer))?;
        self.set_sent(part, None)
    }

    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        let rejected = self.rejected(part)?.with(answer, hint.words());
        self.file.edit(|object| object.with_object(&format!("part{part}"), rejected))?;
        self.set_sent(part, None)
    }

    pub fn set_wait_until(&mut self, time: u64) -> Result<()> {
        self.file.edit(|object| object.with("wait_until", time))
    }
}
