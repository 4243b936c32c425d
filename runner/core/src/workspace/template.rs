//! Makes a day's files from those in `runner/template`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use common::harness::read_text;

use crate::calendar::{PuzzleId, last_day};

/// What is filled in.
pub struct Template<'a> {
    pub name: &'a str,
    pub puzzle: PuzzleId,
    pub title: String,
}

impl Template<'_> {
    /// Modules at the top of the template go in `src`.
    pub fn write(&self, template: &Path, folder: &Path) -> Result<()> {
        let sources = folder.join("src");
        fs::create_dir_all(&sources)?;
        for item in fs::read_dir(template).context("cannot read runner/template")? {
            let name = item?.file_name().to_string_lossy().into_owned();
            let file = name.trim_end_matches(".in");
            let is_module = file.ends_with(".rs") && file != "build.rs";
            self.copy(&template.join(&name), if is_module { &sources } else { folder })?;
        }
        // Only a long title needs this, and the crate works without it.
        let _ = Command::new("rustfmt").arg("--edition=2024").arg(sources.join("lib.rs")).output();
        Ok(())
    }

    /// Copies a file or a folder into `folder`. A file that ends in `.in` is filled in.
    fn copy(&self, source: &Path, folder: &Path) -> Result<()> {
        let target = folder.join(source.file_name().unwrap_or_default());
        if source.is_dir() {
            fs::create_dir_all(&target)?;
            for item in fs::read_dir(source)? {
                self.copy(&item?.path(), &target)?;
            }
        } else if source.extension().is_some_and(|extension| extension == "in") {
            fs::write(target.with_extension(""), self.fill(read_text(source)? + "\n"))?;
        } else {
            fs::copy(source, target)?;
        }
        Ok(())
    }

    fn fill(&self, mut text: String) -> String {
        if self.puzzle.day == last_day(self.puzzle.year) {
            text = without_part_2(&text).unwrap_or(text);
        }
        text.replace("{name}", self.name)
            .replace("{year}", &self.puzzle.year.to_string())
            .replace("{day}", &self.puzzle.day.to_string())
            // Last, and as a string literal, so that nothing in the title is taken for code.
            .replace("{title}", &format!("{:?}", self.title))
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
