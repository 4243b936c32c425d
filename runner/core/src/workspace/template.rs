//! Makes a day's files from those in `runner/template`. Two blanks are left for the puzzle's page to
//! fill in: the title and the example.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use common::harness::read_text;

use super::DayCrate;
use crate::calendar::{PuzzleId, last_day};
use crate::files::{lock_beside, replace};

/// A day that `start` has found or added.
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

    /// Modules at the top of the template go in `src`.
    pub(super) fn write_files(&self, title: &str, folder: &Path) -> Result<()> {
        let sources = folder.join("src");
        fs::create_dir_all(&sources)?;
        for item in fs::read_dir(&self.template).context("cannot read runner/template")? {
            let name = item?.file_name().to_string_lossy().into_owned();
            let file = name.trim_end_matches(".in");
            let is_module = file.ends_with(".rs") && file != "build.rs";
            let target = if is_module { &sources } else { folder };
            self.copy(&self.template.join(&name), title, target)?;
        }
        // Only a long title needs this, and the crate works without it.
        let _ = Command::new("rustfmt").arg("--edition=2024").arg(sources.join("lib.rs")).output();
        Ok(())
    }

    /// Copies a file or a folder into `folder`. A file that ends in `.in` is filled in.
    fn copy(&self, source: &Path, title: &str, folder: &Path) -> Result<()> {
        let target = folder.join(source.file_name().unwrap_or_default());
        if source.is_dir() {
            fs::create_dir_all(&target)?;
            for item in fs::read_dir(source)? {
                self.copy(&item?.path(), title, &target)?;
            }
        } else if source.extension().is_some_and(|extension| extension == "in") {
            fs::write(target.with_extension(""), self.fill(read_text(source)? + "\n", title))?;
        } else {
            fs::copy(source, target)?;
        }
        Ok(())
    }

    fn fill(&self, mut text: String, title: &str) -> String {
        if self.puzzle.day == last_day(self.puzzle.year) {
            text = without_part_2(&text).unwrap_or(text);
        }
        text.replace("{name}", &self.files.name)
            .replace("{year}", &self.puzzle.year.to_string())
            .replace("{day}", &self.puzzle.day.to_string())
            // Last, and as a string literal, so that nothing in the title is taken for code.
            .replace("{title}", &format!("{title:?}"))
    }
}

/// Takes out the method, with its comments and attributes. `None` if it is not plainly there.
fn without_part_2(template: &str) -> Option<String> {
    let mut lines: Vec<&str> = template.split_inclusive('\n').collect();
    let start = lines.iter().position(|line| line.trim_start().starts_with("fn part2(&self"))?;
    let mut depth = 0;
    let length = lines[start..].iter().position(|line| {
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
        depth == 0 && line.contains('}')
    })?;
    let is_above = |line: &&&str| line.trim().is_empty() || line.trim().starts_with(['/', '#']);
    let above = lines[..start].iter().rev().take_while(is_above).count();
    lines.drain(start - above..=start + length);
    Some(lines.concat().replace(".part2(\"\")", ""))
}
