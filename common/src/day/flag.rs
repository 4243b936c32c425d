//! A day's own command-line flags.

use anyhow::Result;

use super::Part;

/// A `--name VALUE` flag that changes a constant of the puzzle, after the input is parsed.
pub struct Flag<D> {
    pub(crate) info: FlagInfo,
    pub(crate) set: Setter<D>,
}

/// Stores a flag's value in the parsed puzzle, or fails if the value is bad.
type Setter<D> = fn(&mut D, &str) -> Result<()>;

impl<D> Flag<D> {
    /// Makes a flag that may change the answers to both parts. `set` stores its value in the puzzle,
    /// and an error from `set` is reported as a bad command line.
    pub fn new(name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo { name, help, only_part: None }, set }
    }

    /// Makes a flag that changes only `part`, so the other part's answer is still checked.
    pub fn for_part(part: Part, name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo { name, help, only_part: Some(part) }, set }
    }
}

/// The description of a [`Flag`], which does not depend on the day's type.
pub(crate) struct FlagInfo {
    pub name: &'static str,
    pub help: &'static str,
    /// The one part that the flag changes, or `None` if it changes both.
    only_part: Option<Part>,
}

impl FlagInfo {
    /// May this flag change the answer to `part`?
    pub fn changes(&self, part: Part) -> bool {
        self.only_part.is_none() || self.only_part == Some(part)
    }
}
