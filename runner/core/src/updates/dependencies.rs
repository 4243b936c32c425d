//! Merging a manifest's list of dependencies by name. Git merges by position, and so would see a
//! conflict wherever the user's line is next to one that upstream has changed.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use itertools::Itertools;
use toml_edit::{DocumentMut, Item, Key, Table};

use super::git::Git;
use super::history::History;
use super::offer::Offer;
use super::snapshot::Snapshot;

/// One table of dependencies, on each side of the merge.
pub struct Dependencies {
    path: &'static str,
    base: Manifest,
    user: Manifest,
    upstream: Manifest,
    /// The names whose lines stay as the user has them, or stay missing.
    kept: BTreeSet<String>,
    /// Is there a line afterwards for a name that one side has removed?
    pub keeps_dropped_lines: bool,
}

/// One dependency's line on each side of the merge.
pub struct Versions {
    pub base: Option<Line>,
    pub user: Option<Line>,
    pub upstream: Option<Line>,
}

/// One dependency, with the comments above it.
#[derive(Clone)]
pub struct Line {
    key: Key,
    item: Item,
}

/// One side's manifest, and the lines of the table that `keys` leads to.
struct Manifest {
    document: DocumentMut,
    keys: &'static [&'static str],
    lines: Vec<Line>,
}

impl Dependencies {
    pub fn read(
        git: &Git,
        history: &History,
        path: &'static str,
        keys: &'static [&'static str],
    ) -> Result<Self> {
        let read = |side: &Snapshot| {
            let manifest = Manifest::parse(&side.text(git, path)?, keys);
            manifest
                .with_context(|| format!("cannot read {path} in the commit {:.12}", side.commit))
        };
        Ok(Self {
            path,
            base: read(&history.base)?,
            user: read(&history.user)?,
            upstream: read(&history.upstream)?,
            kept: BTreeSet::new(),
            keeps_dropped_lines: false,
        })
    }

    /// The names that upstream lists now, or listed at the base.
    pub fn published_names(&self) -> impl Iterator<Item = &str> {
        self.base.names().chain(self.upstream.names()).unique()
    }

    pub fn versions(&self, name: &str) -> Versions {
        Versions {
            base: self.base.line(name),
            user: self.user.line(name),
            upstream: self.upstream.line(name),
        }
    }

    pub fn keep_users_line(&mut self, name: String) {
        self.kept.insert(name);
    }

    /// Edits the offer's two manifests, so that their tables lead from the user's list to the merged
    /// one. A dependency that both sides have changed is left for Git, as is the rest of the file.
    pub fn add_to(&self, git: &Git, offer: &mut Offer) -> Result<()> {
        let mut before = Vec::new();
        let mut after = Vec::new();
        for name in self.merged_order() {
            let Versions { base, user, upstream } = self.versions(name);
            let mut merged = match (&user, &upstream) {
                _ if self.kept.contains(name) || upstream == base => user.clone(),
                _ if user == base => upstream.clone(),
                (Some(users), Some(upstreams)) if users.value() != upstreams.value() => {
                    before.extend(base);
                    after.extend(upstream);
                    continue;
                }
                _ => user.clone(),
            };
            if self.keeps_dropped_lines {
                merged = merged.or(upstream).or(user.clone());
            }
            before.extend(user);
            after.extend(merged);
        }
        offer.before.set_text(git, self.path, self.base.text_with(before)?)?;
        offer.after.set_text(git, self.path, self.upstream.text_with(after)?)
    }

    /// The user's names in their order, with each other name after the one that it follows upstream.
    /// A list that is sorted on both sides stays so.
    fn merged_order(&self) -> Vec<&str> {
        let mut names = self.user.names().collect_vec();
        let mut next_place = 0;
        for name in self.upstream.names() {
            if let Some(place) = names.iter().position(|&other| other == name) {
                next_place = place + 1;
            } else {
                names.insert(next_place, name);
                next_place += 1;
            }
        }
        if self.user.names().is_sorted() && self.upstream.names().is_sorted() {
            names.sort_unstable();
        }
        names
    }
}

impl Line {
    /// The dependency's `path`, as it is written.
    pub fn path(&self) -> Option<&str> {
        self.item.get("path")?.as_str()
    }

    /// What follows the dependency's name, without blanks.
    fn value(&self) -> String {
        self.item.to_string().split_whitespace().collect()
    }

    fn text(&self) -> String {
        let mut document = DocumentMut::new();
        document.insert_formatted(&self.key, self.item.clone());
        document.to_string()
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Manifest {
    fn parse(text: &str, keys: &'static [&'static str]) -> Result<Self> {
        let mut document = text.parse()?;
        let table = table_at(&mut document, keys)?;
        let mut lines = Vec::new();
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            lines.push(Line { key: key.clone(), item: item.clone() });
        }
        Ok(Self { document, keys, lines })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.key.get())
    }

    fn line(&self, name: &str) -> Option<Line> {
        self.lines.iter().find(|line| line.key.get() == name).cloned()
    }

    /// The whole manifest, with other lines in its table.
    fn text_with(&self, lines: Vec<Line>) -> Result<String> {
        let mut document = self.document.clone();
        let table = table_at(&mut document, self.keys)?;
        table.clear();
        for Line { key, item } in lines {
            table.insert_formatted(&key, item);
        }
        Ok(document.to_string())
    }
}

fn table_at<'a>(document: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut Table> {
    let mut table = document.as_table_mut();
    for key in keys {
        let inner = table.get_mut(key).and_then(Item::as_table_mut);
        table = inner.with_context(|| format!("it has no [{}]", keys.join(".")))?;
    }
    Ok(table)
}
