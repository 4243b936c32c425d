//! `cargo take-updates`, which merges the `main` of the remote `upstream` into a user's fork.
//!
//! A merge has three sides: the user's commit, upstream's, and the base that was last taken. An
//! `Offer` is the base and upstream's side, edited so that they differ only in what the user
//! should get. Git merges that difference, which becomes an ordinary commit with one parent.

mod base;
mod changelog;
mod choice;
mod conflicts;
mod days;
mod dependencies;
mod ending;
mod git;
mod history;
mod merge;
mod offer;
mod snapshot;
mod unsaved;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use harness::output::{exit_code, note, run_command};

use crate::terminal::print_line;
use crate::workspace::Workspace;
use git::Git;
use history::History;
use unsaved::{check_all_is_committed, check_none_is_overwritten};

/// The whole of `cargo take-updates`.
pub fn cargo_take_updates() -> ExitCode {
    let command = Command::new("take-updates")
        .bin_name("cargo take-updates")
        .about("Merges the main branch of the remote `upstream`, and keeps your days as they are")
        .after_help("The manual is runner/updates.md.");
    run_command(command, env::args_os(), |_| {
        let git = Git::new(Workspace::find()?.path(""));
        take_updates(&git).or_else(|cause| {
            note(format_args!("Nothing changed: {cause:#}"));
            Ok(ExitCode::FAILURE)
        })
    })
}

/// An error means that the user's files are as they were.
fn take_updates(git: &Git) -> Result<ExitCode> {
    let history = History::fetch(git)?;
    if history.base.commit == history.upstream.commit {
        print_line("Nothing new: you have all of upstream's updates.")?;
        return Ok(ExitCode::SUCCESS);
    }
    check_all_is_committed(git)?;
    let offer = choice::choose_offer(git, &history)?;
    check_none_is_overwritten(git, &history.user, &offer)?;
    changelog::show_added_lines(git, &history)?;
    let ending = match merge::merge(git, &history, &offer) {
        Ok(conflicts) if conflicts.is_empty() => ending::updated(&offer.left_out),
        Ok(conflicts) => ending::conflict(git, &history, &conflicts),
        Err(cause) if check_all_is_committed(git).is_ok() => return Err(cause),
        Err(cause) => {
            note(format_args!("Not committed: {cause:#}.\n\n{}", ending::HOW_TO_GO_ON));
            Ok(ExitCode::FAILURE)
        }
    };
    Ok(exit_code(ending))
}
