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
    /// Copies a folder, and fills in the files that end in `.in`. Modules at its top go in `src`.
    pub fn write(&self, from: &Path, to: &Path) -> Result<()> {
        let is_top = from.ends_with("runner/template");
        fs::create_dir_all(if is_top { to.join("src") } else { to.to_owned() })?;
        for item in fs::read_dir(from).context("cannot read runner/template")? {
            let name = item?.file_name().to_string_lossy().into_owned();
            let source = from.join(&name);
            let file = name.trim_end_matches(".in");
            let is_module = is_top && file.ends_with(".rs") && file != "build.rs";
            let target = if is_module { to.join("src").join(file) } else { to.join(file) };
            if source.is_dir() {
                self.write(&source, &target)?;
            } else if name.ends_with(".in") {
                fs::write(&target, self.fill(read_text(&source)? + "\n"))?;
            } else {
                fs::copy(&source, &target)?;
            }
            if file == "lib.rs" {
                // Only a long title needs this, and the crate works without it.
                let _ = Command::new("rustfmt").arg("--edition=2024").arg(target).output();
            }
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
