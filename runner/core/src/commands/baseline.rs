//! The baseline, which is the copy of an earlier runner that `--versus` compares this one with.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use harness::Description;
use harness::output::{display_path, note};
use itertools::Itertools;

use crate::files::{FolderLock, create_folder_for};
use crate::puzzle::PuzzleId;
use crate::run::Assignment;
use crate::terminal::print_line;
use crate::worker::{Program, Solution};
use crate::workspace::Workspace;

const HOW_TO_RENEW: &str = "`cargo runner baseline` keeps a new one";

/// `runner baseline`: copies this runner's executable into `target`, over any earlier baseline.
pub fn keep() -> Result<()> {
    let path = baseline_path()?;
    let runner = Program::Current.path()?;
    create_folder_for(&path)?;
    let lock = FolderLock::beside(&path)?;
    lock.replace(&path, fs::read(&runner)?)?;
    fs::set_permissions(&path, runner.metadata()?.permissions())?;
    let path = display_path(&path);
    print_line(format!("Kept this runner as {path}. Change a day, and run it with --versus."))
}

pub struct Baseline {
    program: Program,
    days: Vec<Description>,
}

impl Baseline {
    /// Finds the baseline. It is an error if there is none, if it is of another version, or if it has
    /// none of the days in `assignments`.
    pub fn open(assignments: &[Assignment]) -> Result<Self> {
        let path = baseline_path()?;
        let missing = "there is no baseline. Run `cargo runner baseline` before your change";
        ensure!(path.is_file(), missing);
        let program = Program::At { path, built_libraries: Vec::new() };
        let days = program.describe().ok().with_context(|| {
            format!("the baseline is from another version of the runner. {HOW_TO_RENEW}")
        })?;
        let baseline = Self { program, days };
        let wanted = || assignments.iter().map(|assignment| &assignment.solution.day);
        ensure!(
            wanted().any(|day| baseline.has(day)),
            "the baseline has no {}. {HOW_TO_RENEW}",
            wanted().map(|day| &day.name).dedup().join(", ")
        );
        Ok(baseline)
    }

    /// The same day, as the baseline solves it. If the baseline lacks it, the user is told.
    pub fn counterpart_of(&self, solution: &Solution) -> Option<Solution> {
        if !self.has(&solution.day) {
            note(format_args!(
                "The baseline has no {}, so that is not compared.",
                solution.day.name
            ));
            return None;
        }
        Some(Solution { program: self.program.clone(), ..solution.clone() })
    }

    /// The crate's name is not enough to go by, since it may have belonged to another year's puzzle.
    fn has(&self, day: &Description) -> bool {
        self.days.iter().any(|old| old.name == day.name && PuzzleId::of(old) == PuzzleId::of(day))
    }
}

fn baseline_path() -> Result<PathBuf> {
    Ok(Workspace::find()?.path(format!("target/baseline/runner{}", env::consts::EXE_SUFFIX)))
}
