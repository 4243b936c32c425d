//! A day's own command-line flags.

use anyhow::Result;
use nanoserde::{DeBin, SerBin};

use super::Part;

/// The names that a day's binary or the runner already uses, so that a day's own flag cannot.
const RESERVED_NAMES: [&str; 9] =
    ["FILE", "help", "example", "part", "explain", "format", "bench", "compare", "save"];

/// A `--name VALUE` flag that changes a constant of the puzzle, after the input is parsed.
pub struct Flag<D> {
    pub(crate) info: FlagInfo,
    pub(crate) set: Setter<D>,
}

/// Stores a flag's value in the parsed puzzle, or fails if the value is bad.
type Setter<D> = fn(&mut D, &str) -> Result<()>;

impl<D> Flag<D> {
    /// Makes a flag that may change the answers to both parts. `set` stores its value in the
    /// puzzle, and an error from `set` is reported as a bad command line.
    pub fn new(name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo::new(name, help), set }
    }

    /// Makes a flag that changes only `part`, so the other part's answer is still checked.
    pub fn for_part(part: Part, name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo { only_part: Some(part), ..FlagInfo::new(name, help) }, set }
    }
}

/// The description of a [`Flag`], which does not depend on the day's type.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct FlagInfo {
    pub name: String,
    pub help: String,
    /// The one part that the flag changes, or `None` if it changes both.
    only_part: Option<Part>,
}

impl FlagInfo {
    /// Describes a flag that may change both parts.
    pub fn new(name: &str, help: &str) -> Self {
        Self { name: name.to_owned(), help: help.to_owned(), only_part: None }
    }

    /// Does the command line already use this flag's name?
    pub fn is_reserved(&self) -> bool {
        RESERVED_NAMES.contains(&self.name.as_str())
    }

    /// May this flag change the answer to `part`?
    pub fn changes(&self, part: Part) -> bool {
        self.only_part.is_none() || self.only_part == Some(part)
    }
}

/// A flag's name as the command line shows it, so that the field `max_steps` is `--max-steps`.
pub(crate) fn option_name(name: &str) -> String {
    name.replace('_', "-")
}

/// One of the day's own flags, as the user or an example has set it.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct FlagValue {
    pub name: String,
    pub value: String,
}

impl FlagValue {
    pub fn new(name: &str, value: &str) -> Self {
        Self { name: name.to_owned(), value: value.to_owned() }
    }
}
