//! Merging an offer into the user's files, and undoing that if it cannot be committed.

use std::fmt::{self, Display};
use std::fs;

use anyhow::{Context, Result, anyhow, ensure};

use super::LOCK_FILE;
use super::conflicts::{self, Conflict};
use super::git::Git;
use super::history::History;
use super::offer::Offer;
use crate::environment::cargo_command;

const MESSAGE: &str = "Take updates";

/// Marks the one error after which the user's files are not as they were.
#[derive(Debug)]
pub struct NotUndone;

impl Display for NotUndone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the update failed, and could not be undone, so see `git status`")
    }
}

/// Merges and commits. If there are conflicts, the merge is left for the user to finish.
pub fn merge(git: &Git, history: &History, offer: &Offer) -> Result<Vec<Conflict>> {
    let lock_path = git.root().join(LOCK_FILE);
    let old_lock = fs::read(&lock_path).ok();
    // This changes no file. It only makes upstream's commit a parent of the next one.
    let options = ["--strategy=ours", "--no-commit", "--no-ff", "--no-squash", "--no-autostash"];
    let arguments = [&options[..], &["-m", MESSAGE, &history.upstream.commit]].concat();
    git.call("merge", &arguments).run()?;

    let result = merge_and_commit(git, history, offer);
    if result.is_err() {
        git.call("reset", &["--merge"]).run().context(NotUndone)?;
        match old_lock {
            Some(bytes) => fs::write(&lock_path, bytes).context(NotUndone)?,
            None if lock_path.exists() => fs::remove_file(&lock_path).context(NotUndone)?,
            None => {}
        }
    }
    result
}

fn merge_and_commit(git: &Git, history: &History, offer: &Offer) -> Result<Vec<Conflict>> {
    let before = offer.before.store(git)?;
    let after = offer.after.store(git)?;
    // A search for renames could take one of the user's days for a file of upstream's.
    let merge = git.call("merge-recursive", &["--no-renames", &before, "--", "HEAD", &after]);
    // This variable gives the tree a name in the markers of a conflict.
    if let Err(error) = merge.env(&format!("GITHEAD_{after}"), "upstream/main").run() {
        let conflicts = conflicts::find(git, history)?;
        return if conflicts.is_empty() { Err(error) } else { Ok(conflicts) };
    }
    update_lock_file(git)?;
    if history.user.file(LOCK_FILE).is_some() {
        git.call("update-index", &["--", LOCK_FILE]).run()?;
    }
    commit(git)?;
    Ok(Vec::new())
}

/// Has Cargo fit the lock file to the manifests. It builds nothing, and keeps every version that
/// still fits.
fn update_lock_file(git: &Git) -> Result<()> {
    let mut cargo = cargo_command();
    cargo.args(["update", "--workspace", "--quiet"]).current_dir(git.root());
    ensure!(
        cargo.status().context("cannot run cargo")?.success(),
        "Cargo could not update {LOCK_FILE}, for the reason above.\nMend that, and then try again."
    );
    Ok(())
}

/// Commits what is staged. If that fails, whatever a hook has staged or edited is put back.
fn commit(git: &Git) -> Result<()> {
    let staged = git.call("write-tree", &[]).line()?;
    let Err(error) = git.call("commit", &["--quiet", "-m", MESSAGE]).run_in_view() else {
        return Ok(());
    };
    return_to(git, &staged).context(NotUndone)?;
    Err(anyhow!(
        "{error:#}.\nMend that hook, your signing key or your name in Git, and then try again."
    ))
}

/// Makes the index and the tracked files match a tree. Unlike a hard reset, this deletes no
/// untracked file that a hook has staged.
fn return_to(git: &Git, tree: &str) -> Result<()> {
    git.call("read-tree", &["--reset", tree]).run()?;
    let edited = git.call("diff-files", &["-z", "--name-only", "--ignore-submodules"]).text()?;
    git.call("checkout-index", &["--force", "--index", "-z", "--stdin"]).input(edited).run()
}
