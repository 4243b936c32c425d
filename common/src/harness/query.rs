//! What `cargo submit` asks of a day's own binary, and what that replies.
//!
//! A day may own any flag and print anything. So the query goes in an environment variable, and the
//! reply comes back in a file. Both programs are built from the same `common`, so the text of either
//! may change from one release to the next.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Outcome;
use crate::Part;

/// The variable that holds a [`Query`].
pub(super) const QUERY: &str = "AOC_QUERY";
/// The variable that holds the puzzle that the day is expected to solve, such as `2023/5`.
pub(super) const PUZZLE: &str = "AOC_QUERY_PUZZLE";
/// The variable that holds the path of the file for the [`Reply`].
pub(super) const REPLY_FILE: &str = "AOC_QUERY_REPLY";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Query {
    /// Is the user's input an example that has an answer?
    IsInputAnExample,
    /// How many examples give their answer to this part?
    CheckExamples(Part),
    /// Solve a part as a plain run does, which may solve part 1 first.
    Solve(Text, Part),
    /// Solve part 2 with nothing before it but the parse.
    SolvePart2Alone(Text),
}

/// The text that a part is to be solved for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Text {
    Input,
    Example { index: usize },
}

pub(super) enum Reply {
    IsExample(bool),
    ExamplesPassed(usize),
    Outcome(Outcome),
    /// This stands in the file only while part 1 runs ahead of part 2. If it is still there after the
    /// process has ended, part 1 has ended it.
    SolvingPart1,
}

impl Query {
    pub fn to_wire(self) -> String {
        match self {
            Self::IsInputAnExample => "is-example".to_owned(),
            Self::CheckExamples(part) => format!("examples {part}"),
            Self::Solve(text, part) => format!("solve {} {part}", text.to_wire()),
            Self::SolvePart2Alone(text) => format!("alone {}", text.to_wire()),
        }
    }

    pub fn from_wire(wire: &str) -> Result<Self> {
        let words: Vec<&str> = wire.split(' ').collect();
        Ok(match words[..] {
            ["is-example"] => Self::IsInputAnExample,
            ["examples", part] => Self::CheckExamples(part_from_wire(part)?),
            ["solve", text, part] => Self::Solve(Text::from_wire(text)?, part_from_wire(part)?),
            ["alone", text] => Self::SolvePart2Alone(Text::from_wire(text)?),
            _ => bail!("{QUERY} is not a known query"),
        })
    }
}

impl Text {
    fn to_wire(self) -> String {
        match self {
            Self::Input => "input".to_owned(),
            Self::Example { index } => index.to_string(),
        }
    }

    fn from_wire(wire: &str) -> Result<Self> {
        Ok(if wire == "input" { Self::Input } else { Self::Example { index: wire.parse()? } })
    }
}

fn part_from_wire(wire: &str) -> Result<Part> {
    match wire {
        "1" => Ok(Part::One),
        "2" => Ok(Part::Two),
        _ => bail!("{QUERY} names no part"),
    }
}

impl Reply {
    /// A line with the kind of the reply, and then its value.
    pub fn to_wire(&self) -> String {
        match self {
            Self::IsExample(is_example) => format!("is-example\n{is_example}"),
            Self::ExamplesPassed(count) => format!("examples\n{count}"),
            Self::SolvingPart1 => "solving-part-1\n".to_owned(),
            Self::Outcome(outcome) => {
                let (kind, text) = outcome.to_wire();
                format!("{kind}\n{text}")
            }
        }
    }

    /// `None` if `wire` is no reply, as when the file is empty.
    pub fn from_wire(wire: &str) -> Option<Self> {
        Some(match wire.split_once('\n')? {
            ("is-example", value) => Self::IsExample(value.parse().ok()?),
            ("examples", value) => Self::ExamplesPassed(value.parse().ok()?),
            ("solving-part-1", _) => Self::SolvingPart1,
            (kind, text) => Self::Outcome(Outcome::from_wire(kind, text)),
        })
    }
}

/// The file that the asking process keeps locked while it waits for a reply. The system frees the
/// lock however that process ends, which is how the day learns that it should end too.
pub(super) fn lock_file_beside(reply_file: &Path) -> PathBuf {
    reply_file.with_extension("lock")
}

#[test]
fn every_query_survives_the_wire() {
    for query in [
        Query::IsInputAnExample,
        Query::CheckExamples(Part::Two),
        Query::Solve(Text::Input, Part::One),
        Query::Solve(Text::Example { index: 3 }, Part::Two),
        Query::SolvePart2Alone(Text::Example { index: 0 }),
    ] {
        assert_eq!(Query::from_wire(&query.to_wire()).unwrap(), query);
    }
}
