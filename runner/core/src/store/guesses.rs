//! What the site has said so far, and how long it wants us to wait:
//! `{"part1": {"9": "too high", "7": "wrong"}, "wait_until": 1701493260, "part1_accepted": "8"}`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{bare, printable, wait};
use serde_json::{Map, Value, json};

use super::json_file::{JsonFile, key};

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

pub struct Guesses(pub(super) JsonFile);

impl Guesses {
    pub fn beside(input: &Path) -> Result<Self> {
        let file = JsonFile::read(input.with_extension("guesses"), |object| {
            wait_until(object)?;
            Part::BOTH.into_iter().try_for_each(|part| rejected(object, part).map(drop))
        });
        file.map(Self)
    }

    /// Fails, saying why, if the site's replies so far show `answer` to be wrong.
    pub fn check_answer(&self, part: Part, answer: &str) -> Result<()> {
        let (answer, file) = (bare(answer), self.0.name());
        let shown = printable(answer);
        if let Some(accepted) = self.accepted(part) {
            ensure!(
                accepted == answer,
                "the site accepted {}, not {shown} ({file})",
                printable(accepted)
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

    /// Fails if the site would not judge an answer now: the part is solved, or a wait is running.
    pub fn check_open(&self, part: Part, now: u64) -> Result<()> {
        let file = self.0.name();
        if let Some(answer) = self.accepted(part) {
            bail!("the site has already accepted {} for part {part} ({file})", printable(answer));
        }
        let left = wait_until(&self.0.object)?.saturating_sub(now);
        ensure!(left == 0, "the site wants you to wait another {} ({file})", wait(left));
        Ok(())
    }

    fn accepted(&self, part: Part) -> Option<&str> {
        self.0.object.get(&accepted_key(part))?.as_str()
    }

    pub(super) fn accept(&mut self, part: Part, answer: &str) -> Result<()> {
        self.0.edit(|object| _ = object.insert(accepted_key(part), answer.into()))
    }

    pub(super) fn reject(&mut self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        self.0.edit(|object| {
            object.entry(key(part)).or_insert(json!({}))[answer] = hint.words().into()
        })
    }

    pub(super) fn wait_until(&mut self, time: u64) -> Result<()> {
        self.0.edit(|object| _ = object.insert(WAIT_UNTIL.to_owned(), time.into()))
    }
}

fn accepted_key(part: Part) -> String {
    key(part) + "_accepted"
}

fn wait_until(object: &Map<String, Value>) -> Result<u64> {
    let time = object.get(WAIT_UNTIL).map_or(Some(0), Value::as_u64);
    time.context("wait_until is not a whole number of seconds")
}

fn rejected(object: &Map<String, Value>, part: Part) -> Result<Vec<(&str, Hint)>> {
    let Some(guesses) = object.get(&key(part)) else { return Ok(Vec::new()) };
    let guesses = guesses.as_object().with_context(|| format!("part{part} is not an object"))?;
    let guesses = guesses.iter().map(|(guess, words)| {
        let hint = Hint::ALL.into_iter().find(|hint| words == hint.words());
        Ok((bare(guess), hint.context("a guess is not \"too high\", \"too low\" or \"wrong\"")?))
    });
    guesses.collect()
}
