//! Everything that the runner can be asked to do.

use std::process::ExitCode;

use anyhow::Result;

use super::{Submission, Wanted, baseline, fetch, run, solve, start, submit, year};
use crate::days::{Candidate, DayFinder};
use crate::puzzle::PuzzleId;
use crate::report::Format;
use crate::run::{Assignment, Options};

/// A command line, with every name in it resolved.
pub enum Command {
    /// `runner DAY`, `runner YEAR` and `runner all`.
    Run {
        assignments: Vec<Assignment>,
        format: Format,
        options: Options,
    },
    /// `cargo solve`.
    Solve {
        assignments: Vec<Assignment>,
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
        day: Box<Candidate>,
        submission: Submission,
    },
}

impl Command {
    /// Carries the command out.
    pub fn dispatch(self, finder: &DayFinder) -> Result<ExitCode> {
        let clock = finder.clock;
        match self {
            Self::Run { assignments, format, options } => {
                return run::run(&assignments, format, &options, finder);
            }
            Self::Solve { assignments, format, options } => {
                return solve::solve(assignments, format, &options, finder);
            }
            Self::Submit { day, submission } => {
                return submit::submit(&day, &submission, finder);
            }
            Self::Baseline => baseline::keep()?,
            Self::New { puzzle, title } => start::new(puzzle, title.as_deref(), clock)?,
            Self::StartDay { puzzle, title } => start::start(puzzle, title.as_deref(), clock)?,
            Self::StartYear { year } => year::start(year, clock)?,
            Self::FetchDay { puzzle, wanted } => fetch::fetch(puzzle, wanted, clock)?,
            Self::FetchYear { year, wanted } => year::fetch(year, wanted, clock)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
