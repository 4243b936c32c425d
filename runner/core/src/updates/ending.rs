//! Telling the user how the command has ended.

use std::process::ExitCode;

use anyhow::{Error, Result};
use harness::output::{note, printable};

use super::conflicts::Conflict;
use super::merge::NotUndone;
use crate::terminal::print_line;

pub const HOW_TO_FINISH: &str = "\
To finish, go to the top of the workspace. Mend each file and `git add` it, or `git rm` one that
should be gone. Then run:

  cargo update --workspace
  git add Cargo.lock
  git commit --no-edit";

pub const HOW_TO_BACK_OUT: &str = "\
To back out instead, run:

  git -c submodule.recurse=false merge --abort";

pub enum Ending {
    NothingNew,
    Updated { news: Option<String>, left_out: Vec<String> },
    Conflict { news: Option<String>, conflicts: Vec<Conflict>, base: String },
}

impl Ending {
    pub fn report(self) -> Result<ExitCode> {
        match self {
            Self::NothingNew => print_line("Nothing new: you have all of upstream's updates.")?,
            Self::Updated { news, left_out } => {
                show_news(news)?;
                report_update(&left_out)?;
            }
            Self::Conflict { news, conflicts, base } => {
                show_news(news)?;
                report_conflicts(&conflicts, &base);
                return Ok(ExitCode::FAILURE);
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Says that nothing has changed, and why. An error after which that is untrue is passed on.
pub fn report_failure(error: Error) -> Result<ExitCode> {
    if error.is::<NotUndone>() {
        return Err(error);
    }
    note(format_args!("Nothing changed: {error:#}"));
    Ok(ExitCode::FAILURE)
}

fn show_news(news: Option<String>) -> Result<()> {
    match news {
        Some(news) => print_line(format!("{news}\n")),
        None => Ok(()),
    }
}

fn report_update(left_out: &[String]) -> Result<()> {
    print_line("Updated: upstream's changes are merged and committed.")?;
    if !left_out.is_empty() {
        let places = printable(&left_out.join(", "));
        print_line(format!("Left out, to keep what you have: {places}."))?;
    }
    print_line("Check your days with: cargo runner all")
}

fn report_conflicts(conflicts: &[Conflict], base: &str) {
    note("Conflict: the update is merged except for these files, and is not committed.\n");
    for conflict in conflicts {
        note(format_args!("  {conflict}"));
    }
    note(format_args!("\nTo see what you changed in one: git diff {base:.12} HEAD -- FILE"));
    note(format_args!("\n{HOW_TO_FINISH}\n\n{HOW_TO_BACK_OUT}"));
}
