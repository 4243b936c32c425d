//! Choosing which of upstream's changes Git gets to merge.

use anyhow::Result;
use itertools::Itertools;

use super::LOCK_FILE;
use super::days::UpstreamDay;
use super::dependencies::Dependencies;
use super::git::Git;
use super::history::History;
use super::manifests::{crate_names, inherited_by_offer, inherited_by_user};
use super::snapshot::Snapshot;
use crate::workspace::RUNNER_MANIFEST;

const README: &str = "README.md";

/// The change that the user gets, which is the difference between `before` and `after`.
pub struct Offer {
    pub before: Snapshot,
    pub after: Snapshot,
    /// The places where upstream has changes that the user does not get.
    pub left_out: Vec<String>,
}

impl Offer {
    pub fn prepare(git: &Git, history: &History) -> Result<Self> {
        let before = history.base.clone();
        let after = history.upstream.clone();
        let mut offer = Self { before, after, left_out: Vec::new() };

        // Cargo brings the user's own lock file up to date after the merge.
        offer.before.remove(LOCK_FILE);
        offer.after.remove(LOCK_FILE);
        if history.is_as_published(git, README)? {
            offer.take_whole(history, README);
        } else {
            offer.leave_out(history, README);
        }

        offer.choose_days(git, history)?;
        offer.choose_shared_dependencies(git, history)?;
        Ok(offer)
    }

    pub fn is_empty(&self) -> bool {
        self.before.has_same_files(&self.after)
    }

    /// Whether the offer adds, edits or deletes this file.
    pub fn changes(&self, path: &str) -> bool {
        self.before.file(path) != self.after.file(path)
    }

    /// The files that the merge will write, and that the user does not track.
    pub fn new_paths(&self, user: &Snapshot) -> Vec<&str> {
        let is_new = |path: &&str| self.changes(path) && user.file(path).is_none();
        self.after.paths().filter(is_new).collect_vec()
    }

    /// Takes or leaves out each of upstream's days, together with its line in the runner's manifest.
    fn choose_days(&mut self, git: &Git, history: &History) -> Result<()> {
        let mut runner = Dependencies::read(git, history, RUNNER_MANIFEST, &["dependencies"])?;
        let crates = crate_names(git, &history.user);
        for day in UpstreamDay::all(&runner) {
            if day.follows_upstream(git, history, &crates)? {
                for folder in day.folders() {
                    self.take_whole(history, &folder);
                }
            } else {
                for folder in day.folders() {
                    self.leave_out(history, &folder);
                }
                runner.keep_users_line(day.name);
            }
        }
        runner.add_to(git, self)
    }

    /// Merges the workspace's dependencies. Either side may have dropped one that the other uses.
    fn choose_shared_dependencies(&mut self, git: &Git, history: &History) -> Result<()> {
        let keys = &["workspace", "dependencies"];
        let mut shared = Dependencies::read(git, history, "Cargo.toml", keys)?;
        for name in inherited_by_user(git, &history.user, self) {
            if shared.versions(&name).user.is_some() {
                shared.require(name);
            }
        }
        for name in inherited_by_offer(git, self)? {
            shared.require(name);
        }
        shared.add_to(git, self)
    }

    /// Has the merge replace a file or a folder of the user's with upstream's.
    fn take_whole(&mut self, history: &History, place: &str) {
        self.before.copy_from(&history.user, place);
    }

    /// Hides a file or a folder from the merge, so that the user's stays as it is.
    fn leave_out(&mut self, history: &History, place: &str) {
        self.before.remove(place);
        self.after.remove(place);
        if !history.upstream.agrees_with(&history.base, place) {
            self.left_out.push(place.to_owned());
        }
    }
}
