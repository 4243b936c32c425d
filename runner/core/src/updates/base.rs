//! The base of an update, which is the latest of upstream's commits that the user has taken.
//!
//! Git's ancestry cannot tell that alone, because users rewrite it. So each update has a file that
//! names the commit, and that is squashed, rebased and reverted with the rest.

use anyhow::{Context, Result, bail, ensure};

use super::git::Git;
use super::snapshot::Snapshot;
use crate::files::FolderLock;

pub const RECORD: &str = ".upstream-commit";

const SHALLOW: &str = "\
this clone is shallow, so Git cannot tell which updates it has.
Run `git fetch --unshallow`, and then try again.";

const NO_SHARED_HISTORY: &str =
    "this copy has none of upstream's history, as when it comes from a zip file or a template.";

const HOW_TO_RECORD: &str = "\
In `git log upstream/main`, find the commit that you copied or last took: `git diff COMMIT` then
shows only your own changes. Run these at the top of the workspace, and then try again:

  git log -1 --format=%H --output=.upstream-commit COMMIT
  git add --force .upstream-commit
  git commit -m \"Name the upstream commit\"";

/// Finds the commit that the user's record names, or the merge base if that is later.
pub fn find(git: &Git, user: &Snapshot, upstream: &str) -> Result<Snapshot> {
    let shared = match git.call("merge-base", &[upstream, &user.commit]).line_if_any()? {
        Some(commit) => Some(Snapshot::read(git, commit)?),
        None if is_shallow(git)? => bail!(SHALLOW),
        None => None,
    };
    // If upstream is itself a fork, its own record says nothing about this copy.
    let inherited = shared.as_ref().and_then(|shared| shared.file(RECORD));
    if user.file(RECORD).is_none() || user.file(RECORD) == inherited {
        return shared.with_context(|| format!("{NO_SHARED_HISTORY}\n{HOW_TO_RECORD}"));
    }
    let Some(taken) = read_record(git, user, upstream)? else {
        ensure!(!is_shallow(git)?, SHALLOW);
        bail!("{RECORD} does not hold the id of a commit in upstream/main.\n{HOW_TO_RECORD}");
    };
    // Git treats the last two as merged, and so gives the later base.
    Snapshot::read(git, git.call("merge-base", &[upstream, &user.commit, &taken]).line()?)
}

/// Writes and stages the record, even if the user's rules ignore it.
pub fn write_record(git: &Git, taken: &str) -> Result<()> {
    let path = git.root().join(RECORD);
    FolderLock::beside(&path)?.replace(&path, format!("{taken}\n"))?;
    git.call("update-index", &["--add", "--", RECORD]).run()
}

/// The id in the record, unless it is damaged or is not that of one of upstream's commits.
fn read_record(git: &Git, user: &Snapshot, upstream: &str) -> Result<Option<String>> {
    let text = user.text(git, RECORD).unwrap_or_default();
    let id = text.trim_start_matches('\u{feff}').trim();
    let is_upstreams = id.bytes().all(|byte| byte.is_ascii_hexdigit())
        && git.call("merge-base", &["--is-ancestor", id, upstream]).succeeds()?;
    Ok(is_upstreams.then(|| id.to_owned()))
}

fn is_shallow(git: &Git) -> Result<bool> {
    Ok(git.call("rev-parse", &["--is-shallow-repository"]).line()? == "true")
}
