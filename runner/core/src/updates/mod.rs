//! `cargo take-updates`, which merges the `main` of the remote `upstream` into a user's fork.
//!
//! A merge has three sides: the user's commit, upstream's, and the base that was last taken. An
//! [`Offer`] is the base and upstream's side, edited so that they differ only in what the user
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
use harness::output::run_command;

use crate::terminal::print_line;
use crate::workspace::Workspace;
use git::Git;
use history::History;
use offer::Offer;
use unsaved::{check_all_is_committed, check_none_is_overwritten};

/// The whole of `cargo take-updates`.
pub fn cargo_take_updates() -> ExitCode {
    let command = Command::new("take-updates")
        .bin_name("cargo take-updates")
        .about("Merges the main branch of the remote `upstream`, and keeps your days as they are")
        .after_help("The manual is runner/updates.md.");
    run_command(command, env::args_os(), |_| take_updates())
}

fn take_updates() -> Result<ExitCode> {
    let git = Git::new(Workspace::find()?.path(""));
    let history = match History::fetch(&git) {
        Ok(history) => history,
        Err(cause) => return ending::nothing_changed(&cause),
    };
    if history.base.commit == history.upstream.commit {
        print_line("Nothing new: you have all of upstream's updates.")?;
        return Ok(ExitCode::SUCCESS);
    }
    let offer = match prepare(&git, &history) {
        Ok(offer) => offer,
        Err(cause) => return ending::nothing_changed(&cause),
    };
    changelog::show_added_lines(&git, &history)?;
    match merge::merge(&git, &history, &offer) {
        Ok(conflicts) if conflicts.is_empty() => ending::updated(&offer.left_out),
        Ok(conflicts) => ending::conflict(&git, &history, &conflicts),
        Err(cause) if check_all_is_committed(&git).is_ok() => ending::nothing_changed(&cause),
        Err(cause) => ending::not_committed(&cause),
    }
}

/// Chooses what to merge, and fails if that would put any of the user's work at risk.
fn prepare(git: &Git, history: &History) -> Result<Offer> {
    check_all_is_committed(git)?;
    let offer = choice::choose_offer(git, history)?;
    check_none_is_overwritten(git, &history.user, &offer)?;
    Ok(offer)
}
