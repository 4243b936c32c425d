//! The files that Git could not merge, and why.

use std::fmt::{self, Display};

use anyhow::Result;
use harness::output::printable;
use itertools::Itertools;

use super::git::Git;
use super::history::History;
use super::snapshot::file_name;

pub struct Conflict {
    path: String,
    cause: Cause,
}

enum Cause {
    BothChanged,
    UserDeleted,
    UpstreamDeleted,
    UpstreamMoved { to: String },
}

/// A file that one of upstream's commits has moved.
struct Move {
    from: String,
    to: String,
}

impl Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.path))?;
        match &self.cause {
            Cause::BothChanged => write!(f, "you and upstream both changed it"),
            Cause::UserDeleted => write!(f, "you deleted it, and upstream changed it"),
            Cause::UpstreamDeleted => write!(f, "you changed it, and upstream deleted it"),
            Cause::UpstreamMoved { to } => {
                write!(f, "you changed it, and upstream moved it to {}", printable(to))
            }
        }
    }
}

/// Lists the conflicts of the merge that is under way.
pub fn find(git: &Git, history: &History) -> Result<Vec<Conflict>> {
    let records = git.call("ls-files", &["-z", "--unmerged"]).records()?;
    let paths = records.iter().filter_map(|record| Some(record.split_once('\t')?.1));
    let moves = upstreams_moves(git, history)?;
    let mut conflicts = Vec::new();
    for path in paths.dedup() {
        conflicts.push(Conflict { path: path.to_owned(), cause: cause_of(path, history, &moves) });
    }
    Ok(conflicts)
}

fn cause_of(path: &str, history: &History, moves: &[Move]) -> Cause {
    let is_in_base = history.base.file(path).is_some();
    if is_in_base && history.user.file(path).is_none() {
        return Cause::UserDeleted;
    }
    if is_in_base && history.upstream.file(path).is_none() {
        return match new_place(path, history, moves) {
            Some(to) => Cause::UpstreamMoved { to: to.to_owned() },
            None => Cause::UpstreamDeleted,
        };
    }
    Cause::BothChanged
}

/// Follows a file through upstream's moves. Git misses a move that also rewrites the file, so the
/// only new file with the same name is the next best guess.
fn new_place<'a>(path: &'a str, history: &'a History, moves: &'a [Move]) -> Option<&'a str> {
    let mut place = path;
    for Move { from, to } in moves {
        if from == place {
            place = to;
        }
    }
    if history.upstream.file(place).is_some() {
        return Some(place);
    }
    let new_files = history.upstream.paths().filter(|new| history.base.file(new).is_none());
    new_files.filter(|new| file_name(new) == file_name(place)).exactly_one().ok()
}

/// The moves in upstream's new commits, oldest first. Taking each commit alone finds a file that was
/// moved in one and rewritten in another.
fn upstreams_moves(git: &Git, history: &History) -> Result<Vec<Move>> {
    let range = format!("{}..{}", history.base.commit, history.upstream.commit);
    let commits = git.call("rev-list", &["--reverse", "--topo-order", &range]).text()?;
    let arguments =
        ["--stdin", "--no-commit-id", "-r", "-z", "--name-status", "-M", "--diff-filter=R"];
    let records = git.call("diff-tree", &arguments).input(commits).records()?;
    Ok(records.into_iter().tuples().map(|(_status, from, to)| Move { from, to }).collect())
}
