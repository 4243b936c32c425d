//! Finding the three commits of the merge.

use anyhow::{Context, Result, anyhow, ensure};

use super::base;
use super::git::Git;
use super::snapshot::Snapshot;

const NO_REPOSITORY: &str = "\
this workspace is not a Git repository of its own, with a commit.
If it came from a zip file, run these at its top, and then try again:

  git init
  git add --all
  git commit -m \"Start from a copy\"";

const NO_BRANCH: &str = "\
HEAD is detached, so the update would be on no branch.
If a rebase is not finished, run `git rebase --continue`. Otherwise go to a branch with
`git switch BRANCH`, or make one here with `git switch -c NAME`. Then try again.";

const MERGING: &str = "\
a merge is not finished.
See `git status` for how to finish it or back out, and then try again.";

const NO_REMOTE: &str = "\
there is no remote named upstream.
Add it, with the address that you got this workspace from, and then try again:

  git remote add upstream URL";

pub struct History {
    /// The latest of upstream's commits that the user has taken.
    pub base: Snapshot,
    pub user: Snapshot,
    pub upstream: Snapshot,
}

impl History {
    /// Fetches upstream's `main`. An error names the cause and the way on.
    pub fn fetch(git: &Git) -> Result<Self> {
        ensure!(git.root().join(".git").exists(), NO_REPOSITORY);
        let user = Snapshot::read(git, git.find_object("HEAD")?.context(NO_REPOSITORY)?)?;
        ensure!(git.call("symbolic-ref", &["--quiet", "HEAD"]).succeeds()?, NO_BRANCH);
        ensure!(git.find_object("MERGE_HEAD")?.is_none(), MERGING);
        let upstream = Snapshot::read(git, fetch_main(git)?)?;
        Ok(Self { base: base::find(git, &user, &upstream.commit)?, user, upstream })
    }

    /// Whether the user has a file or a folder just as upstream published it at some time. That may
    /// be before the base, if the user has undone an edit for which an update left it out.
    pub fn is_as_published(&self, git: &Git, place: &str) -> Result<bool> {
        let Some(id) = git.find_object(&format!("{}:{place}", self.user.commit))? else {
            return Ok(false);
        };
        let upstream = &self.upstream.commit;
        let arguments =
            ["--objects", "--missing=allow-any", "--full-history", upstream, "--", place];
        Ok(git.call("rev-list", &arguments).text()?.lines().any(|line| line.starts_with(&id)))
    }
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
