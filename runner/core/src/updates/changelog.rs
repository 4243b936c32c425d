//! What an update says about itself.

use anyhow::Result;
use harness::output::printable;
use itertools::Itertools;

use super::git::Git;
use super::history::History;
use crate::terminal::print_line;

const CHANGELOG: &str = "runner/CHANGELOG.md";

/// Prints the lines that upstream has added to its changelog since the base.
pub fn show_added_lines(git: &Git, history: &History) -> Result<()> {
    let History { base, upstream, .. } = history;
    let arguments = ["--patch", "--text", &base.commit, &upstream.commit, "--", CHANGELOG];
    let patch = git.call("diff-tree", &arguments).text()?;
    let hunks = patch.lines().skip_while(|line| !line.starts_with("@@"));
    let added = hunks.filter_map(|line| line.strip_prefix('+')).map(printable).join("\n");
    let added = added.trim_matches('\n');
    if added.is_empty() { Ok(()) } else { print_line(format!("{added}\n")) }
}
