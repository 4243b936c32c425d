//! Choosing which of upstream's changes the user gets.

use anyhow::Result;

use super::base::RECORD;
use super::days::UpstreamDay;
use super::dependencies::Dependencies;
use super::git::Git;
use super::history::History;
use super::manifests::{crate_names, inherited_by_offer, inherited_by_user};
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
    choose_shared_dependencies(git, history, &mut offer)?;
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

/// Merges the workspace's dependencies. Either side may have dropped one that the other uses.
fn choose_shared_dependencies(git: &Git, history: &History, offer: &mut Offer) -> Result<()> {
    let keys = &["workspace", "dependencies"];
    let mut shared = Dependencies::read(git, history, "Cargo.toml", keys)?;
    for name in inherited_by_user(git, &history.user, offer) {
        if shared.versions(&name).user.is_some() {
            shared.require(name);
        }
    }
    for name in inherited_by_offer(git, offer)? {
        shared.require(name);
    }
    shared.add_to(git, offer)
}
