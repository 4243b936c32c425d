//! Telling the user how the command has ended.

use std::process::ExitCode;

use anyhow::Result;
use harness::output::{note, printable};

use super::conflicts;
use super::git::Git;
use super::history::History;
use crate::terminal::print_line;

pub const HOW_TO_GO_ON: &str = "\
To finish, go to the top of the workspace. Mend any file that has a conflict and `git add` it, or
`git rm` one that should be gone. Then run:

  cargo update --workspace
  git add Cargo.lock
  git commit -m \"Take updates\"

To back out instead, move every uncommitted change to Git's stash:

  git add --update
  git stash";

pub fn updated(left_out: &[String]) -> Result<ExitCode> {
    print_line("Updated: upstream's changes are merged and committed.")?;
    if !left_out.is_empty() {
        let places = printable(&left_out.join(", "));
        print_line(format!("Left out, to keep what you have: {places}."))?;
    }
    print_line("Check your days with: cargo runner all")?;
    Ok(ExitCode::SUCCESS)
}

pub fn conflict(git: &Git, history: &History, paths: &[String]) -> Result<ExitCode> {
    note("Conflict: the update is merged except for these files, and is not committed.\n");
    for path in paths {
        note(printable(&format!("  {path}: {}", conflicts::explain(git, history, path)?)));
    }
    let base = &history.base.commit;
    note(format_args!("\nTo see what you changed in one: git diff {base:.12} HEAD -- FILE"));
    note(format_args!("\n{HOW_TO_GO_ON}"));
    Ok(ExitCode::FAILURE)
}
