//! `cargo take-updates`, which merges the `main` of the remote `upstream` into a user's fork.
//!
//! A merge has three sides: the user's commit, upstream's, and the base that they last shared. An
//! [`Offer`] is the base and upstream's side, edited so that they differ only in what the user should
//! get. Git then merges that difference, and records upstream's true commit as the second parent.

mod changelog;
mod conflicts;
mod days;
mod dependencies;
mod ending;
mod git;
mod history;
mod manifests;
mod merge;
mod offer;
mod snapshot;
mod unsaved;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use harness::output::run_command;

use crate::workspace::Workspace;
use ending::Ending;
use git::Git;
use history::History;
use offer::Offer;

const LOCK_FILE: &str = "Cargo.lock";

pub fn cargo_take_updates() -> ExitCode {
    let command = Command::new("take-updates")
        .bin_name("cargo take-updates")
        .about("Merges the main branch of the remote `upstream`, and keeps your days as they are")
        .after_help("The manual is runner/updates.md.");
    run_command(command, env::args_os(), |_| match take_updates() {
        Ok(ending) => ending.report(),
        Err(error) => ending::report_failure(error),
    })
}

fn take_updates() -> Result<Ending> {
    let git = Git::new(Workspace::find()?.path(""));
    let history = History::fetch(&git)?;
    let offer = Offer::prepare(&git, &history)?;
    if history.is_merged() && offer.is_empty() {
        return Ok(Ending::NothingNew);
    }
    unsaved::check_all_is_committed(&git)?;
    unsaved::check_none_is_overwritten(&git, &offer.new_paths(&history.user))?;

    let news = changelog::added_lines(&git, &history)?;
    let conflicts = merge::merge(&git, &history, &offer)?;
    if conflicts.is_empty() {
        return Ok(Ending::Updated { news, left_out: offer.left_out });
    }
    Ok(Ending::Conflict { news, conflicts, base: history.base.commit })
}
