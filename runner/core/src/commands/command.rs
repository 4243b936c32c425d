//! Everything that the runner can be asked to do.

use std::process::ExitCode;

use anyhow::Result;
use common::Entry;
use common::harness::Request;

use super::{Submission, Wanted, baseline, fetch, solve, start, submit, year};
use crate::answers::Solution;
use crate::clock::Clock;
use crate::puzzle::PuzzleId;
use crate::report::Format;
use crate::run::Options;

/// A command line, with every name in it resolved.
pub enum Command {
    /// `runner DAY`, `runner YEAR` and `runner all`.
    Solve {
        requests: Vec<Request<'static>>,
        format: Format,
        options: Options,
    },
    Baseline,
    New {
        puzzle: PuzzleId,
        title: Option<String>,
    },
    StartDay {
        puzzle: PuzzleId,
        title: Option<String>,
    },
    StartYear {
        year: u16,
    },
    FetchDay {
        puzzle: PuzzleId,
        wanted: Wanted,
    },
    FetchYear {
        year: u16,
        wanted: Wanted,
    },
    Submit {
        solution: Solution<'static>,
        submission: Submission,
    },
}

impl Command {
    /// Carries the command out. `days` are all the days that this executable links.
    pub fn dispatch(self, days: &[&Entry], clock: Clock) -> Result<ExitCode> {
        match self {
            Self::Solve { requests, format, options } => {
                return solve::solve(&requests, format, &options, days);
            }
            Self::Submit { solution, submission } => {
                return Ok(submit::submit(&solution, &submission, clock));
            }
            Self::Baseline => baseline::keep()?,
            Self::New { puzzle, title } => start::new(puzzle, title.as_deref())?,
            Self::StartDay { puzzle, title } => start::start(puzzle, title.as_deref(), clock)?,
            Self::StartYear { year } => year::start(year, clock)?,
            Self::FetchDay { puzzle, wanted } => fetch::fetch(puzzle, wanted, clock)?,
            Self::FetchYear { year, wanted } => year::fetch(year, wanted, clock)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
