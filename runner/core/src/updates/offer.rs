//! The change that Git gets to merge.

use super::history::History;
use super::snapshot::Snapshot;

pub const LOCK_FILE: &str = "Cargo.lock";

/// The change that the user gets, which is the difference between `before` and `after`.
pub struct Offer {
    pub before: Snapshot,
    pub after: Snapshot,
    /// The places where upstream has changes that the user does not get.
    pub left_out: Vec<String>,
}

impl Offer {
    /// Whether the offer adds, edits or deletes this file.
    pub fn changes(&self, path: &str) -> bool {
        self.before.file(path) != self.after.file(path)
    }

    /// Has the merge replace a file or a folder of the user's with upstream's.
    pub fn take_whole(&mut self, history: &History, place: &str) {
        self.before.copy_from(&history.user, place);
    }

    /// Hides a file or a folder from the merge, so that the user's stays as it is.
    pub fn hide(&mut self, place: &str) {
        self.before.remove(place);
        self.after.remove(place);
    }

    /// Hides a place, and notes it if the user thereby misses a change.
    pub fn leave_out(&mut self, history: &History, place: &str) {
        self.hide(place);
        if !history.upstream.agrees_with(&history.base, place) {
            self.left_out.push(place.to_owned());
        }
    }
}
