//! The names that earlier releases gave to the harness's items. Programs that use them still build.

use super::Outcome;
pub use super::{
    PuzzleInput as Question, UsageError as BadFlag, format_cause as reason,
    format_error as describe, format_seconds as wait, preformatted_error as described,
    trim_answer as bare, with_deep_stack_in_all_threads as with_deep_stacks,
};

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
