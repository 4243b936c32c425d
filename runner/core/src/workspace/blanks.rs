//! The two things in a new day that its puzzle's page can fill in: the title and the example.

use std::fs;

use anyhow::Result;
use common::harness::read_text;

use super::{DayCrate, Workspace};
use crate::calendar::PuzzleId;
use crate::files::{Draft, Lock};

/// The title of a day that has none yet.
pub fn blank_title(puzzle: PuzzleId) -> String {
    format!("Day {}", puzzle.day)
}

impl DayCrate {
    /// Is `example.txt` still as the template has it?
    pub fn lacks_example(&self, workspace: &Workspace) -> bool {
        let Ok(own) = read_text(&self.path.join("example.txt")) else { return false };
        let blanks = ["runner/template/example.txt.in", "runner/template/example.txt"];
        blanks.iter().any(|file| read_text(&workspace.path(file)).is_ok_and(|blank| blank == own))
    }

    /// Is `text` what `example.txt` has, with an answer filled in? This builds nothing.
    pub fn has_answered_example(&self, text: &str) -> bool {
        let read = |file| read_text(&self.path.join(file)).unwrap_or_default();
        let source = read("src/lib.rs").replace(".part2(", ".part1(");
        let has_answer = source.split(".part1(\"").skip(1).any(|answer| !answer.starts_with('"'));
        has_answer && read("example.txt").split_whitespace().eq(text.split_whitespace())
    }

    pub fn set_example(&self, example: &str) -> Result<()> {
        self.write("example.txt", example)
    }

    pub fn lacks_title(&self, puzzle: PuzzleId) -> bool {
        self.around_blank_title(puzzle).is_some()
    }

    /// Tells whether there was a blank to fill.
    pub fn set_title(&self, puzzle: PuzzleId, title: &str) -> Result<bool> {
        let Some((before, after)) = self.around_blank_title(puzzle) else { return Ok(false) };
        // As a string literal, so that nothing in the title is taken for code.
        self.write("src/lib.rs", &format!("{before}{title:?}{after}")).map(|()| true)
    }

    fn write(&self, file: &str, text: &str) -> Result<()> {
        let path = self.path.join(file);
        let _lock = Lock::beside(&path)?;
        Draft::of_bytes(&path, text.as_bytes())?.publish()
    }

    /// The same words elsewhere in the source are the user's, and are not the title.
    fn around_blank_title(&self, puzzle: PuzzleId) -> Option<(String, String)> {
        let source = fs::read_to_string(self.path.join("src/lib.rs")).ok()?;
        let literal = format!("{:?}", blank_title(puzzle));
        let (at, _) = source.match_indices(&literal).find(|&(at, _)| {
            let before: String = source[..at].split_whitespace().collect();
            ["TITLE:&'staticstr=", "TITLE:&str=", "title:"].iter().any(|key| before.ends_with(key))
        })?;
        Some((source[..at].to_owned(), source[at + literal.len()..].to_owned()))
    }
}
