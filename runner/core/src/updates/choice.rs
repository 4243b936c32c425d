//! Choosing which of upstream's changes the user gets.

use anyhow::Result;

use super::base::RECORD;
use super::days::{UpstreamDay, crate_names};
use super::dependencies::Dependencies;
use super::git::Git;
use super::history::History;
use super::offer::{LOCK_FILE, Offer};
use crate::workspace::RUNNER_MANIFEST;

const README: &str = "README.md";

pub fn choose_offer(git: &Git, history: &History) -> Result<Offer> {
    let before = history.base.clone();
    let after = history.upstream.clone();
    let mut offer = Offer { before, after, left_out: Vec::new() };

    // The user's own copies of these two are brought up to date after the merge.
    offer.hide(LOCK_FILE);
    offer.hide(RECORD);
    if history.is_as_published(git, README)? {
        offer.take_whole(history, README);
    } else {
        offer.leave_out(history, README);
    }

    choose_days(git, history, &mut offer)?;
    // One side may have dropped a dependency that the other uses, and a spare one does no harm.
    let mut shared =
        Dependencies::read(git, history, "Cargo.toml", &["workspace", "dependencies"])?;
    shared.keeps_dropped_lines = true;
    shared.add_to(git, &mut offer)?;
    Ok(offer)
}

/// Takes or leaves out each of upstream's days, together with its line in the runner's manifest.
fn choose_days(git: &Git, history: &History, offer: &mut Offer) -> Result<()> {
    let mut runner = Dependencies::read(git, history, RUNNER_MANIFEST, &["dependencies"])?;
    let crates = crate_names(git, &history.user);
    for day in UpstreamDay::all(&runner) {
        if day.follows_upstream(git, history, &crates)? {
            for folder in day.folders() {
                offer.take_whole(history, &folder);
            }
        } else {
            for folder in day.folders() {
                offer.leave_out(history, &folder);
            }
            runner.keep_users_line(day.name);
        }
    }
    runner.add_to(git, offer)
}
