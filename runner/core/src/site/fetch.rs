//! `runner fetch`: saves the user's input.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use common::harness::input_path;

use super::client::Client;
use crate::calendar::Puzzle;
use crate::clock::Clock;
use crate::files::{short, write_whole};

pub fn fetch(puzzle: Puzzle, clock: Clock) -> Result<()> {
    let path = input_path(puzzle.year, puzzle.day);
    if is_missing(&path)? {
        return download(puzzle, &path, clock);
    }
    Ok(writeln!(io::stdout(), "{} is already there, so nothing was sent.", short(&path))?)
}

pub fn is_missing(input: &Path) -> Result<bool> {
    let exists = input.try_exists().with_context(|| format!("cannot look for {}", short(input)))?;
    Ok(!exists && !input.is_symlink())
}

pub fn download(puzzle: Puzzle, path: &Path, clock: Clock) -> Result<()> {
    let shown = short(path);
    let input = Client::new(puzzle, clock)?.input()?;
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder.with_context(|| format!("cannot create the folder for {shown}"))?;
    write_whole(path, &input)?;
    Ok(writeln!(io::stdout(), "Saved {shown} ({} bytes).", input.len())?)
}
