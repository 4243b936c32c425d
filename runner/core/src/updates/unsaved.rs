//! Refusing to merge over anything that Git could not bring back.

use anyhow::{Result, ensure};
use harness::output::printable;
use itertools::Itertools;

use super::base::RECORD;
use super::ending::HOW_TO_GO_ON;
use super::git::Git;
use super::offer::{LOCK_FILE, Offer};
use super::snapshot::{Snapshot, is_within};

/// Fails if a tracked file has changes. The lock file may have unstaged ones, since Cargo may have
/// made them just now, to run this command.
pub fn check_all_is_committed(git: &Git) -> Result<()> {
    let is_finished = git.call("diff-index", &["--quiet", "--cached", "HEAD", "--", RECORD]);
    ensure!(is_finished.succeeds()?, "an earlier update is not committed.\n\n{HOW_TO_GO_ON}");
    let arguments =
        ["--porcelain", "-z", "--untracked-files=no", "--no-renames", "--ignore-submodules=dirty"];
    let mut records = git.call("status", &arguments).records()?;
    records.retain(|record| record.strip_prefix(" M ") != Some(LOCK_FILE));
    let paths = records.iter().filter_map(|record| record.get(3..)).collect_vec();
    ensure!(
        paths.is_empty(),
        "you have uncommitted work.\n\n{}\n\nCommit it, and then try again.",
        indented(&paths)
    );
    Ok(())
}

/// Fails if an untracked file is in the way of one that the update writes. Git itself would
/// overwrite one that is ignored. Case is not compared, as on macOS and Windows.
pub fn check_none_is_overwritten(git: &Git, user: &Snapshot, offer: &Offer) -> Result<()> {
    let written = offer.after.paths().filter(|path| offer.changes(path)).chain([RECORD]);
    let new_paths = written.filter(|path| user.file(path).is_none());
    let new_paths = new_paths.map(str::to_lowercase).collect_vec();
    if new_paths.is_empty() {
        return Ok(());
    }
    // Only these are searched, which spares a walk through `target`.
    let tops = new_paths.iter().filter_map(|path| path.split('/').next()).unique();
    let patterns = tops.map(|top| format!(":(icase,literal){top}")).collect_vec();
    let mut arguments = vec!["-z", "--others", "--"];
    arguments.extend(patterns.iter().map(String::as_str));

    let untracked = git.call("ls-files", &arguments).records()?;
    let mut obstacles = Vec::new();
    for path in &untracked {
        let place = path.trim_end_matches('/').to_lowercase();
        if new_paths.iter().any(|new| is_within(new, &place) || is_within(&place, new)) {
            obstacles.push(path.as_str());
        }
    }
    ensure!(
        obstacles.is_empty(),
        "the update would overwrite files that Git does not track.\n\n{}\n\n\
         Move them away, and then try again.",
        indented(&obstacles)
    );
    Ok(())
}

fn indented(paths: &[&str]) -> String {
    paths.iter().map(|path| format!("  {}", printable(path))).join("\n")
}
