//! Makes a day's files from those in `runner/template`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use harness::input::read_text;

use super::no_part_2::without_part_2;
use crate::puzzle::PuzzleId;

pub const TEMPLATE: &str = "runner/template";

/// The template's folder, and the values for its placeholders.
pub struct Template<'a> {
    pub folder: &'a Path,
    pub name: &'a str,
    pub puzzle: PuzzleId,
    pub title: &'a str,
}

/// The title that a day has until its true one is known.
pub fn blank_title(puzzle: PuzzleId) -> String {
    format!("Day {}", puzzle.day)
}

/// `text` in quotes and with escapes, so that nothing in it is taken for Rust code.
pub fn string_literal(text: &str) -> String {
    format!("{text:?}")
}

impl Template<'_> {
    /// Writes a whole crate into `destination`. The modules at the top of the template go in `src`.
    pub fn write_crate(&self, destination: &Path) -> Result<()> {
        let sources = destination.join("src");
        fs::create_dir_all(&sources)?;
        for item in fs::read_dir(self.folder).context("cannot read runner/template")? {
            let item = item?;
            let file_name = item.file_name().to_string_lossy().into_owned();
            let new_name = file_name.trim_end_matches(".in");
            let is_module = new_name.ends_with(".rs") && new_name != "build.rs";
            self.copy_into(&item.path(), if is_module { &sources } else { destination })?;
        }
        Ok(())
    }

    /// Copies a file or a folder into `folder`. A file that ends in `.in` is filled in, and loses
    /// that ending.
    fn copy_into(&self, original: &Path, folder: &Path) -> Result<()> {
        let copy = folder.join(original.file_name().unwrap_or_default());
        if original.is_dir() {
            fs::create_dir_all(&copy)?;
            for item in fs::read_dir(original)? {
                self.copy_into(&item?.path(), &copy)?;
            }
        } else if original.extension().is_some_and(|extension| extension == "in") {
            fs::write(copy.with_extension(""), self.fill_in(original)?)?;
        } else {
            fs::copy(original, copy)?;
        }
        Ok(())
    }

    /// Replaces the placeholders in one file's text, and takes out part 2 on a year's last day.
    fn fill_in(&self, file: &Path) -> Result<String> {
        let mut text = read_text(file)?;
        // Rust code calls the crate `day-05` by the name `day_05`.
        let is_code = file.to_string_lossy().ends_with(".rs.in");
        let name = if is_code { self.name.replace('-', "_") } else { self.name.to_owned() };
        if self.puzzle.is_last_of_its_year() {
            text = without_part_2(&text).unwrap_or(text);
        }
        Ok(text
            .replace("{name}", &name)
            .replace("{year}", &self.puzzle.year.to_string())
            .replace("{day}", &self.puzzle.day.to_string())
            // The title comes last, since it may hold the name of a placeholder.
            .replace("{title}", &string_literal(self.title)))
    }
}
