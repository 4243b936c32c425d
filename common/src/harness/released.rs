//! The names that earlier releases gave to the harness's items. Programs that use them still build.

use std::path::PathBuf;

use anyhow::Result;

use super::{DayExecutable, Outcome};
pub use super::{
    PuzzleInput as Question, UsageError as BadFlag, format_cause as reason,
    format_error as describe, format_seconds as wait, preformatted_error as described,
    trim_answer as bare, with_deep_stack_in_all_threads as with_deep_stacks,
};
use crate::Part;

/// The released form of [`DayExecutable`].
pub struct DayBinary {
    pub path: PathBuf,
    pub year: u16,
    pub day: u8,
}

impl DayBinary {
    pub fn is_input_an_example(&self) -> Result<bool> {
        self.executable().is_input_an_example()
    }

    pub fn check_examples(&self, part: Part) -> Result<usize> {
        self.executable().check_examples(part)
    }

    pub fn answer(&self, part: Part) -> Result<String> {
        self.executable().answer(part)
    }

    fn executable(&self) -> DayExecutable {
        DayExecutable::new(self.path.clone(), self.year, self.day)
    }
}

impl Outcome {
    /// The released name of [`Self::to_wire`].
    #[doc(hidden)]
    pub fn words(&self) -> (&'static str, String) {
        self.to_wire()
    }

    /// The released name of [`Self::from_wire`].
    #[doc(hidden)]
    pub fn from_words(kind: &str, text: &str) -> Self {
        Self::from_wire(kind, text)
    }
}
