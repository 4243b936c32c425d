//! A day that `start` has found or added, and the two blanks that its page can fill in: the title
//! and the example.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use common::harness::read_text;

use super::DayCrate;
use crate::calendar::PuzzleId;
use crate::files::{lock_beside, replace};

pub struct Started {
    pub puzzle: PuzzleId,
    pub files: DayCrate,
    pub addition: Addition,
    pub(super) template: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Addition {
    Created,
    /// Its folder was there, but not its line in the runner's manifest.
    Listed,
    Nothing,
}

impl Started {
    /// Is `example.txt` still as the template has it?
    pub fn lacks_example(&self) -> bool {
        let Ok(own) = read_text(&self.files.path.join("example.txt")) else { return false };
        let is_blank = |file| read_text(&self.template.join(file)).is_ok_and(|blank| blank == own);
        is_blank("example.txt.in") || is_blank("example.txt")
    }

    pub fn lacks_title(&self) -> bool {
        self.with_title("").is_some()
    }

    /// Tells whether there was a blank to fill.
    pub fn set_title(&self, title: &str) -> Result<bool> {
        let Some(source) = self.with_title(title) else { return Ok(false) };
        self.write("src/lib.rs", &source).map(|()| true)
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        let path = self.files.path.join(file);
        lock_beside(&path).and_then(|_lock| replace(&path, text))
    }

    /// The source with this title for the blank one. The same words elsewhere are the user's.
    fn with_title(&self, title: &str) -> Option<String> {
        let mut source = fs::read_to_string(self.files.path.join("src/lib.rs")).ok()?;
        let blank = format!("\"Day {}\"", self.puzzle.day);
        let (at, _) = source.match_indices(&blank).find(|&(at, _)| {
            let before: String = source[..at].split_whitespace().collect();
            ["TITLE:&'staticstr=", "TITLE:&str=", "title:"].iter().any(|key| before.ends_with(key))
        })?;
        // As a string literal, so that nothing in the title is taken for code.
        source.replace_range(at..at + blank.len(), &format!("{title:?}"));
        Some(source)
    }
}
