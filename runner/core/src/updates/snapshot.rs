//! The files of one commit, as a list that can be edited and stored again.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};

use super::git::Git;

#[derive(Clone)]
pub struct Snapshot {
    /// The commit that the files were read from.
    pub commit: String,
    files: BTreeMap<String, File>,
}

/// What Git records about a file, apart from its path.
#[derive(Clone, PartialEq)]
pub struct File {
    mode: String,
    id: String,
}

impl Snapshot {
    pub fn read(git: &Git, commit: String) -> Result<Self> {
        let mut files = BTreeMap::new();
        for record in git.call("ls-tree", &["-r", "-z", &commit]).records()? {
            let (details, path) = record.split_once('\t').context("Git listed no path")?;
            let (mode, _) = details.split_once(' ').context("Git listed no mode")?;
            let (_, id) = details.rsplit_once(' ').context("Git listed no object")?;
            files.insert(path.to_owned(), File { mode: mode.to_owned(), id: id.to_owned() });
        }
        Ok(Self { commit, files })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.get(path)
    }

    /// Whether the two have the same files at `place`, which is a file or a folder.
    pub fn agrees_with(&self, other: &Self, place: &str) -> bool {
        self.files_at(place).eq(other.files_at(place))
    }

    /// Removes a file, or a folder with all that is in it.
    pub fn remove(&mut self, place: &str) {
        self.files.retain(|path, _| !is_within(path, place));
    }

    /// Makes a file or a folder just what it is in `source`.
    pub fn copy_from(&mut self, source: &Self, place: &str) {
        self.remove(place);
        for (path, file) in source.files_at(place) {
            self.files.insert(path.clone(), file.clone());
        }
    }

    pub fn text(&self, git: &Git, path: &str) -> Result<String> {
        let file = self.file(path).with_context(|| format!("{path} is not committed"))?;
        let bytes = git.call("cat-file", &["blob", &file.id]).bytes()?;
        String::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))
    }

    /// Gives a file that is in the list a new text.
    pub fn set_text(&mut self, git: &Git, path: &str, text: String) -> Result<()> {
        let file = self.files.get_mut(path).with_context(|| format!("{path} is not committed"))?;
        file.id = git.call("hash-object", &["-w", "--stdin"]).input(text).line()?;
        Ok(())
    }

    /// Stores the files as a tree, and gives its id. The user's own index is not touched.
    pub fn store(&self, git: &Git) -> Result<String> {
        let mut listing = String::new();
        for (path, File { mode, id }) in &self.files {
            listing += &format!("{mode} {id}\t{path}\0");
        }
        let index = git.call("rev-parse", &["--git-path", "take-updates.index"]).line()?;
        let index = git.root().join(index);
        // A run that was killed may have left one.
        let _ = fs::remove_file(&index);
        let fill = git.call("update-index", &["-z", "--index-info"]).input(listing);
        fill.env("GIT_INDEX_FILE", &index).run()?;
        let tree = git.call("write-tree", &[]).env("GIT_INDEX_FILE", &index).line();
        let _ = fs::remove_file(&index);
        tree
    }

    fn files_at(&self, place: &str) -> impl Iterator<Item = (&String, &File)> {
        self.files.iter().filter(move |(path, _)| is_within(path, place))
    }
}

/// Whether `path` is `place` itself, or lies in that folder.
pub fn is_within(path: &str, place: &str) -> bool {
    path.strip_prefix(place).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}
