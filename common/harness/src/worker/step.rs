//! The steps of a day: its parse, and each part by each algorithm.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use crate::day::{Algorithm, Part};
use crate::output::printable;

/// One piece of a day's work, which is timed on its own.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub enum Step {
    Parse,
    Solve(Task),
}

/// A part, and the algorithm to solve it with.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Task {
    pub part: Part,
    /// The name of one of the day's alternatives, or `None` for its default algorithm.
    pub alternative: Option<String>,
}

/// A step without its algorithm. Steps of the same kind can have their times compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    Parse,
    Part(Part),
}

impl Step {
    pub fn kind(&self) -> StepKind {
        match self {
            Self::Parse => StepKind::Parse,
            Self::Solve(task) => StepKind::Part(task.part),
        }
    }
}

impl Task {
    /// The task of solving `part` with the day's default algorithm.
    pub fn by_default(part: Part) -> Self {
        Self { part, alternative: None }
    }

    pub fn new(part: Part, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Default => Self::by_default(part),
            Algorithm::Alternative(name) => Self { part, alternative: Some(name.to_owned()) },
        }
    }

    pub fn algorithm(&self) -> Algorithm<'_> {
        match &self.alternative {
            None => Algorithm::Default,
            Some(name) => Algorithm::Alternative(name),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => f.write_str("parse"),
            Self::Solve(task) => task.fmt(f),
        }
    }
}

impl Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.alternative {
            None => write!(f, "part {}", self.part),
            Some(name) => write!(f, "part {} by {}", self.part, printable(name)),
        }
    }
}
