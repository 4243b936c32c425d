//! The files that Git could not merge, and why.

use anyhow::Result;
use itertools::Itertools;

use super::git::Git;
use super::history::History;
use super::snapshot::file_name;

/// The paths of the files that have a conflict.
pub fn find(git: &Git) -> Result<Vec<String>> {
    git.call("diff-index", &["--cached", "-z", "--name-only", "--diff-filter=U", "HEAD"]).records()
}

/// Says what each side has done to a file that has a conflict.
pub fn explain(git: &Git, history: &History, path: &str) -> Result<String> {
    let is_in_base = history.base.file(path).is_some();
    if is_in_base && history.user.file(path).is_none() {
        return Ok("you deleted it, and upstream changed it".to_owned());
    }
    if is_in_base && history.upstream.file(path).is_none() {
        return Ok(match new_place(git, history, path)? {
            Some(place) => format!("you changed it, and upstream moved it to {place}"),
            None => "you changed it, and upstream deleted it".to_owned(),
        });
    }
    Ok("you and upstream both changed it".to_owned())
}

/// Where upstream has moved a file to. Git misses a move that also rewrites the file, so the only new
/// file with the same name is the next best guess.
fn new_place(git: &Git, history: &History, path: &str) -> Result<Option<String>> {
    let History { base, upstream, .. } = history;
    let arguments =
        ["-r", "-z", "--name-status", "-M", "--diff-filter=R", &base.commit, &upstream.commit];
    for (_status, from, to) in git.call("diff-tree", &arguments).records()?.into_iter().tuples() {
        if from == path {
            return Ok(Some(to));
        }
    }
    let new_files = upstream.paths().filter(|new| base.file(new).is_none());
    let namesakes = new_files.filter(|new| file_name(new) == file_name(path));
    Ok(namesakes.exactly_one().ok().map(str::to_owned))
}
