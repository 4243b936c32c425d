//! Finding the three commits of the merge.

use anyhow::{Result, anyhow, bail, ensure};

use super::ending::{HOW_TO_BACK_OUT, HOW_TO_FINISH};
use super::git::Git;
use super::snapshot::Snapshot;

const NO_REPOSITORY: &str = "\
this workspace is not a Git repository of its own, with a commit.
If it came from a zip file, run these at its top, and then try again:

  git init
  git add --all
  git commit -m \"Start from a copy\"";

const REBASING: &str = "\
a rebase is not finished.
Finish it with `git rebase --continue`, or see `git status` for other ways. Then try again.";

const NO_BRANCH: &str = "\
HEAD is detached, so the update would be on no branch.
Go to a branch with `git switch BRANCH`, or make one here with `git switch -c NAME`. Then try again.";

const NO_REMOTE: &str = "\
there is no remote named upstream.
Add it, with the address that you got this workspace from, and then try again:

  git remote add upstream URL";

const NO_SHARED_HISTORY: &str = "\
this copy has none of upstream's history, as when it comes from a zip file or a template.
In `git log upstream/main`, find the commit that you copied: `git diff COMMIT` then shows only your
own changes. Run this once, and then try again:

  git merge -s ours --allow-unrelated-histories -m \"Join the histories\" COMMIT";

pub struct History {
    /// The latest commit that the user and upstream share.
    pub base: Snapshot,
    pub user: Snapshot,
    pub upstream: Snapshot,
}

impl History {
    /// Fetches upstream's `main`. An error names the cause and the way on.
    pub fn fetch(git: &Git) -> Result<Self> {
        ensure!(git.root().join(".git").exists(), NO_REPOSITORY);
        let Some(user) = find_commit(git, "HEAD")? else { bail!(NO_REPOSITORY) };
        check_head_is_ready(git)?;
        let upstream = fetch_main(git)?;
        let has_base = git.call("merge-base", &[&user, &upstream]).succeeds()?;
        ensure!(has_base, NO_SHARED_HISTORY);
        let base = git.call("merge-base", &[&user, &upstream]).line()?;
        Ok(Self {
            base: Snapshot::read(git, base)?,
            user: Snapshot::read(git, user)?,
            upstream: Snapshot::read(git, upstream)?,
        })
    }

    /// Whether the user's history already has upstream's latest commit.
    pub fn is_merged(&self) -> bool {
        self.base.commit == self.upstream.commit
    }

    /// Whether the user has a file or a folder just as upstream published it at some time. That may
    /// be before the base, since an earlier merge may have left it out.
    pub fn is_as_published(&self, git: &Git, place: &str) -> Result<bool> {
        let arguments = ["--full-history", &self.upstream.commit, "--", place];
        let changes = git.call("rev-list", &arguments).text()?;
        let mut names = format!("{}:{place}\n", self.user.commit);
        for commit in changes.lines() {
            names += &format!("{commit}:{place}\n");
        }
        // The line for a missing object repeats its name, and so is like no other.
        let objects = git.call("cat-file", &["--batch-check"]).input(names).text()?;
        let mut objects = objects.lines();
        let users_object = objects.next();
        Ok(objects.any(|object| Some(object) == users_object))
    }
}

/// Fails unless HEAD is on a branch, with no merge under way. A rebase detaches it.
fn check_head_is_ready(git: &Git) -> Result<()> {
    if !git.call("symbolic-ref", &["--quiet", "HEAD"]).succeeds()? {
        for folder in ["rebase-merge", "rebase-apply"] {
            ensure!(!git.private_path(folder)?.exists(), REBASING);
        }
        bail!(NO_BRANCH);
    }
    if find_commit(git, "MERGE_HEAD")?.is_some() {
        bail!("an earlier merge is not finished.\n\n{HOW_TO_FINISH}\n\n{HOW_TO_BACK_OUT}");
    }
    Ok(())
}

/// The id of the commit that has this name, if there is one.
fn find_commit(git: &Git, name: &str) -> Result<Option<String>> {
    let id = git.call("rev-list", &["--max-count=1", "--ignore-missing", name, "--"]).line()?;
    Ok(Some(id).filter(|id| !id.is_empty()))
}

/// Fetches upstream's `main`, and gives the id of its latest commit.
fn fetch_main(git: &Git) -> Result<String> {
    ensure!(git.call("remote", &["get-url", "upstream"]).succeeds()?, NO_REMOTE);
    let branch = "refs/remotes/upstream/main";
    let refspec = format!("+refs/heads/main:{branch}");
    let fetch = git.call("fetch", &["--quiet", "--no-tags", "upstream", &refspec]);
    fetch.run_in_view().map_err(|error| {
        anyhow!("{error:#}.\nCheck your network, and upstream's address in `git remote -v`.")
    })?;
    git.call("rev-parse", &["--verify", branch]).line()
}
