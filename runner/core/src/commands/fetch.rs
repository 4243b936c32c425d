//! `runner fetch`: saves the user's input.

use std::path::Path;

use anyhow::{Context, Result};
use common::harness::{input_path, read_text};

use crate::calendar::{Clock, PuzzleId};
use crate::files::{Draft, create_folder_for, short};
use crate::site::Client;
use crate::terminal::print_line;

pub fn fetch(puzzle: PuzzleId, clock: Clock) -> Result<()> {
    let path = input_path(puzzle.year, puzzle.day);
    if is_missing(&path)? {
        return download(puzzle, &path, clock);
    }
    print_line(format!("{} is already there, so nothing was sent.", short(&path)))
}

/// Is there nothing to lose: no file, or a blank one?
pub fn is_missing(input: &Path) -> Result<bool> {
    let exists = input.try_exists().with_context(|| format!("cannot look for {}", short(input)))?;
    Ok(if exists {
        read_text(input).is_ok_and(|text| text.is_empty())
    } else {
        !input.is_symlink()
    })
}

pub fn download(puzzle: PuzzleId, path: &Path, clock: Clock) -> Result<()> {
    let shown = short(path);
    let input = Client::new(puzzle, clock)?.input()?;
    create_folder_for(path)?;
    let draft = Draft::of_bytes(path, &input)?;
    if !is_missing(path)? {
        return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
    }
    draft.publish()?;
    print_line(format!("Saved {shown} ({} bytes).", input.len()))
}
