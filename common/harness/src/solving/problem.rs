//! One input for a day, with what is known about its answers.

use anyhow::Error;
use nanoserde::{DeBin, SerBin};

use super::evidence::Evidence;
use crate::day::{DescribedExample, FlagValue, PerPart};

/// All that a day is given. It is plain data, so it can be handed to another process.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct PuzzleInput {
    /// The name that error messages use for the input.
    pub file_name: String,
    /// The input, with `\n` at the end of every line.
    pub text: String,
    /// The flags that an example sets.
    pub(super) example_flags: Vec<FlagValue>,
    /// The flags that the user sets. These override the example's.
    pub(super) flags: Vec<FlagValue>,
}

impl PuzzleInput {
    /// Makes an input with no flags from text that is clean already.
    pub fn new(file_name: &str, text: String) -> Self {
        Self { file_name: file_name.to_owned(), text, example_flags: Vec::new(), flags: Vec::new() }
    }

    /// Makes an input with the example's name, text and flags.
    pub(super) fn of_example(example: &DescribedExample) -> Self {
        Self {
            example_flags: example.flags.clone(),
            ..Self::new(&example.name, example.text.clone())
        }
    }
}

/// One input, and what is known about its answers.
pub struct Problem {
    pub input: PuzzleInput,
    pub(super) evidence: PerPart<Evidence>,
    /// The name of the example that the input is, if the day has several.
    pub(super) example_name: Option<String>,
}

impl Problem {
    /// Makes an error say which of the day's examples it is about, if that could be in doubt.
    pub fn name_in(&self, error: Error) -> Error {
        match &self.example_name {
            Some(name) => error.context(name.clone()),
            None => error,
        }
    }
}
