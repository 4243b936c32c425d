//! What the site has rejected, and how long it wants us to wait. The file lies beside the input:
//! `{"part1": {"9": "too high", "7": "wrong"}, "wait_until": 1701493260}`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::printable;
use serde_json::{Map, Value, json};

use super::answers::key;
use crate::files::{edit_object, read_object};

const WAIT_UNTIL: &str = "wait_until";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
    None,
}

impl Hint {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::None];

    /// The site's words for a hint, which are also what the `.guesses` file stores.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::None => "wrong",
        }
    }
}

pub struct Guesses {
    path: PathBuf,
    object: Map<String, Value>,
}

impl Guesses {
    pub fn beside(input: &Path) -> Result<Self> {
        let path = input.with_extension("guesses");
        read_object(&path, |object| {
            let guesses = Self { path: path.clone(), object };
            guesses.wait_until()?;
            Part::BOTH.into_iter().try_for_each(|part| guesses.rejected(part).map(drop))?;
            Ok(guesses)
        })
    }

    fn wait_until(&self) -> Result<u64> {
        let time = self.object.get(WAIT_UNTIL).map_or(Some(0), Value::as_u64);
        time.context("wait_until is not a whole number of seconds")
    }

    fn rejected(&self, part: Part) -> Result<Vec<(&str, Hint)>> {
        let Some(guesses) = self.object.get(&key(part)) else { return Ok(Vec::new()) };
        let guesses =
            guesses.as_object().with_context(|| format!("part{part} is not an object"))?;
        let guesses = guesses.iter().map(|(guess, words)| {
            let hint = Hint::ALL.into_iter().find(|hint| words == hint.words());
            Ok((&**guess, hint.context("a guess is not \"too high\", \"too low\" or \"wrong\"")?))
        });
        guesses.collect()
    }

    /// Fails, saying why, if the site's replies so far show `answer` to be wrong.
    pub fn check_answer(&self, part: Part, answer: &str) -> Result<()> {
        let shown = printable(answer);
        for (guess, hint) in self.rejected(part)? {
            ensure!(guess != answer, "{shown} was already rejected as {}", hint.words());
            let (Ok(guess), Ok(answer)) = (guess.parse::<i128>(), answer.parse::<i128>()) else {
                continue;
            };
            if hint == Hint::TooHigh && answer >= guess || hint == Hint::TooLow && answer <= guess {
                bail!("{shown} is ruled out, since {guess} was {}", hint.words());
            }
        }
        Ok(())
    }

    /// Fails while the site's waiting time is running.
    pub fn check_time(&self, now: u64) -> Result<()> {
        let left = self.wait_until()?.saturating_sub(now);
        ensure!(left == 0, "the site wants you to wait another {}", common::harness::wait(left));
        Ok(())
    }

    /// Stores a rejected answer, a wait that starts now, or both.
    pub fn record(
        &self,
        rejected: Option<(Part, &str, Hint)>,
        wait_until: Option<u64>,
    ) -> Result<()> {
        edit_object(
            &self.path,
            || Ok(Self::beside(&self.path)?.object),
            |object| {
                if let Some((part, answer, hint)) = rejected {
                    object.entry(key(part)).or_insert(json!({}))[answer] = hint.words().into();
                }
                if let Some(time) = wait_until {
                    object.insert(WAIT_UNTIL.to_owned(), time.into());
                }
            },
        )
    }
}
