//! All that can be known about a day without running it.

use anyhow::Result;
use nanoserde::{DeBin, SerBin};

use super::{
    Entry, Example, FlagInfo, FlagValue, Part, PerPart, catch_panic, check_crate_name, option_name,
};
use crate::input::clean;
use crate::output::Failure;

/// What `example.txt` has in a new day, until the puzzle's example is put there.
const PLACEHOLDER: &str = "Replace this line with the puzzle's example.\n";

/// The path of the checkout. Cargo takes two checkouts for one if they share a target folder. Since the
/// harness reads this variable, Cargo rebuilds it, and so every day, when the checkout changes.
pub(crate) const CHECKOUT: Option<&str> = option_env!("AOC_ROOT");

/// A day as plain data, which a worker can send to the runner.
#[derive(Clone, Debug, Default, SerBin, DeBin)]
pub struct Description {
    /// The name of the day's crate.
    pub name: String,
    /// The checkout that it was built in.
    pub checkout: Option<String>,
    pub year: u16,
    pub day: u8,
    pub title: String,
    has_part2: bool,
    pub(crate) examples: Vec<DescribedExample>,
    pub(crate) flags: Vec<FlagInfo>,
    /// The names of the day's alternative algorithms.
    pub alternatives: Vec<String>,
    /// The panic of the code that lists the flags or the alternatives, if that has panicked.
    failure: Option<Failure>,
}

/// An [`Example`] as plain data.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct DescribedExample {
    /// What messages call it: `example`, or `example 2` if the day has several.
    pub name: String,
    /// Its text as the day reads it, which is empty if the example is blank.
    pub text: String,
    pub flags: Vec<FlagValue>,
    pub answers: PerPart<Option<String>>,
}

impl Description {
    /// Describes the day of `entry`. It fails only if memory runs out.
    pub fn of(entry: &Entry) -> Result<Self> {
        let mut day = Self {
            name: entry.name.to_owned(),
            checkout: CHECKOUT.map(String::from),
            year: entry.year,
            day: entry.day,
            title: entry.title.to_owned(),
            has_part2: (entry.has_part2)(),
            ..Self::default()
        };
        let listed = catch_panic(|| {
            day.flags = (entry.flags)();
            day.alternatives = (entry.alternatives)().into_iter().map(String::from).collect();
            Ok(())
        });
        day.failure = listed.err().as_ref().map(Failure::of);
        for (index, example) in entry.examples.iter().enumerate() {
            let name = match entry.examples.len() {
                1 => "example".to_owned(),
                _ => format!("example {}", index + 1),
            };
            day.examples.push(DescribedExample::new(name, example, &day.flags)?);
        }
        day.examples.retain(|example| example.text != PLACEHOLDER);
        Ok(day)
    }

    /// Fails if the day is named for another puzzle, or has panicked in listing its flags or its
    /// alternatives.
    pub(crate) fn check(&self) -> Result<()> {
        check_crate_name(&self.name, self.year, self.day)?;
        self.failure.clone().map_or(Ok(()), |failure| Err(failure.into()))
    }

    pub fn has_part(&self, part: Part) -> bool {
        part == Part::One || self.has_part2
    }

    pub fn has_examples(&self) -> bool {
        !self.examples.is_empty()
    }

    /// Does one of the day's examples have an answer to `part`?
    pub fn has_example_for(&self, part: Part) -> bool {
        self.examples.iter().any(|example| example.answers[part].is_some())
    }

    /// Is `text` that of an example which has an answer?
    pub fn is_answered_example(&self, text: &str) -> bool {
        self.answered_examples_with(text).next().is_some()
    }

    /// The examples that have this text and an answer. One with no answer does not count, because
    /// it may be only `cargo start`'s guess at the example.
    pub(crate) fn answered_examples_with(
        &self,
        text: &str,
    ) -> impl Iterator<Item = &DescribedExample> {
        let with_text = self.examples.iter().filter(move |example| example.text == text);
        with_text.filter(|example| example.answers != PerPart::default())
    }
}

impl DescribedExample {
    fn new(name: String, example: &Example, known: &[FlagInfo]) -> Result<Self> {
        // An example may spell a flag as the command line does.
        let flags = example.flags.iter().map(|&(name, value)| {
            let flag = known.iter().find(|flag| option_name(&flag.name) == name);
            FlagValue::new(flag.map_or(name, |flag| &flag.name), value)
        });
        Ok(Self {
            name,
            text: clean(example.text)?,
            flags: flags.collect(),
            answers: PerPart::from_fn(|part| example.answer(part).map(String::from)),
        })
    }
}
