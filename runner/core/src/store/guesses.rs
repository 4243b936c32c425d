//! What the site has said so far, and how long it wants us to wait:
//! `{"part1": {"9": "too high", "7": "wrong"}, "wait_until": 1701493260, "part1_accepted": "8"}`.
//! While an answer is on its way, `"part2_sent": "6"` is there too.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{bare, printable};

use super::json_file::{JsonFile, key};
use super::known::contradicts;
use crate::json::Object;

pub const WAY_BACK: &str =
    "If a stored answer is another account's, `cargo runner fetch DAY --answers` replaces it";
const WAIT_UNTIL: &str = "wait_until";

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
pub struct Guesses(pub(super) JsonFile);

impl Guesses {
    pub fn beside(input: &Path) -> Result<Self> {
        let file = JsonFile::beside(input, "guesses", |object| {
            wait_until(object)?;
            Part::BOTH.into_iter().try_for_each(|part| rejected(object, part).map(drop))
        });
        file.map(Self)
    }

    pub fn file(&self) -> &str {
        &self.0.name
    }

    pub fn accepted(&self, part: Part) -> Option<String> {
        self.0.answer(&format!("part{part}_accepted"))
    }

    /// A guess that was sent, and on which no verdict is stored.
    pub fn sent(&self, part: Part) -> Option<String> {
        self.0.answer(&format!("part{part}_sent"))
    }

    pub fn unsettled(&self) -> Option<Guess> {
        Part::BOTH.into_iter().find_map(|part| Some(Guess { part, answer: self.sent(part)? }))
    }

    pub fn wait_until(&self) -> Result<u64> {
        wait_until(&self.0.object)
    }

    /// Fails, saying why, if the site's replies so far show `answer` to be wrong.
    pub fn check(&self, part: Part, answer: &str) -> Result<()> {
        let file = &self.0.name;
        let shown = printable(answer);
        if let Some(accepted) = self.accepted(part) {
            let other = printable(&accepted);
            ensure!(
                !contradicts(&accepted, answer),
                "the site accepted {other}, not {shown} ({file}). {WAY_BACK}"
            );
            return Ok(());
        }
        for (guess, hint) in rejected(&self.0.object, part)? {
            ensure!(guess != answer, "{shown} was already rejected as {} ({file})", hint.words());
            let (Ok(guess), Ok(answer)) = (guess.parse::<i128>(), answer.parse::<i128>()) else {
                continue;
            };
            if hint == Hint::TooHigh && answer >= guess || hint == Hint::TooLow && answer <= guess {
                bail!("{shown} is ruled out, since {guess} was {} ({file})", hint.words());
            }
        }
        Ok(())
    }

    pub fn set_sent(&mut self, part: Part, answer: Option<&str>) -> Result<()> {
        self.0.edit(|object| object.with(&format!("part{part}_sent"), answer))
    }

    pub fn set_accepted(&mut self, part: Part, answer: Option<&str>) -> Result<()> {
        self.0.edit(|object| settled(object, part).with(&format!("part{part}_accepted"), answer))
    }

    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        let guesses = guesses(&self.0.object, part)?.with(answer, hint.words());
        self.0.edit(|object| settled(object, part).with_object(&key(part), guesses))
    }

    pub fn set_wait_until(&mut self, time: u64) -> Result<()> {
        self.0.edit(|object| object.with(WAIT_UNTIL, time))
    }
}

fn settled(object: Object, part: Part) -> Object {
    object.with(&format!("part{part}_sent"), None::<&str>)
}

fn wait_until(object: &Object) -> Result<u64> {
    let time = object.json(WAIT_UNTIL).unwrap_or("0").parse().ok();
    time.context("wait_until is not a whole number of seconds")
}

fn guesses(object: &Object, part: Part) -> Result<Object> {
    let guesses = Object::parse(object.json(&key(part)).unwrap_or("{}")).ok();
    guesses.with_context(|| format!("part{part} is not an object"))
}

fn rejected(object: &Object, part: Part) -> Result<Vec<(String, Hint)>> {
    let guesses = guesses(object, part)?;
    let mut rejected = Vec::new();
    for guess in guesses.keys() {
        let words = guesses.text(guess).unwrap_or_default();
        let hint = Hint::ALL.into_iter().find(|hint| words == hint.words());
        let hint = hint.context("a guess is not \"too high\", \"too low\" or \"wrong\"")?;
        rejected.push((bare(guess).to_owned(), hint));
    }
    Ok(rejected)
}
