//! Merging an offer into the user's files, and committing it.

use anyhow::{Context, Result, ensure};

use super::base::write_record;
use super::conflicts;
use super::git::Git;
use super::history::History;
use super::offer::{LOCK_FILE, Offer};
use crate::environment::cargo_command;

/// Merges and commits, or else gives the paths that have conflicts. After those or an error, what is
/// merged stays staged for the user.
pub fn merge(git: &Git, history: &History, offer: &Offer) -> Result<Vec<String>> {
    let before = offer.before.store(git)?;
    let after = offer.after.store(git)?;
    // A search for renames could take one of the user's days for a file of upstream's.
    let merge = git.call("merge-recursive", &["--no-renames", &before, "--", "HEAD", &after]);
    // This variable gives the tree a name in the markers of a conflict.
    let merge = merge.env(&format!("GITHEAD_{after}"), "upstream/main");
    // If Git printed its progress, it would be killed once nobody was there to read that.
    let merged = merge.env("GIT_MERGE_VERBOSITY", "0").uninterrupted().run();
    let conflicts = conflicts::find(git)?;
    if conflicts.is_empty() {
        merged?;
    }
    // This follows the merge, so that one which is cut short never counts as taken.
    write_record(git, &history.upstream.commit)?;
    if conflicts.is_empty() {
        update_lock_file(git, history)?;
        git.call("commit", &["--quiet", "-m", "Take updates"]).run_in_view()?;
    }
    Ok(conflicts)
}

/// Has Cargo fit the lock file to the manifests. It builds nothing, and keeps every version that
/// still fits.
fn update_lock_file(git: &Git, history: &History) -> Result<()> {
    let mut cargo = cargo_command();
    cargo.args(["update", "--workspace", "--quiet"]).current_dir(git.root());
    let status = cargo.status().context("cannot run cargo")?;
    ensure!(status.success(), "Cargo could not update {LOCK_FILE}, for the reason above");
    if history.user.file(LOCK_FILE).is_some() {
        git.call("update-index", &["--", LOCK_FILE]).run()?;
    }
    Ok(())
}
