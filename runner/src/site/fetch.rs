//! `runner fetch`: saves the user's input.

use std::io::{self, Write};

use anyhow::{Context, Result};
use common::Entry;
use common::harness::input_path;

use super::client::Client;
use crate::files::{short, write_whole};

pub fn fetch(entry: &Entry) -> Result<()> {
    let path = input_path(entry.year, entry.day);
    let shown = short(&path);
    if path.is_symlink() || path.try_exists().with_context(|| format!("cannot look for {shown}"))? {
        return Ok(writeln!(io::stdout(), "{shown} is already there, so nothing was sent.")?);
    }
    let input = Client::new(entry)?.input()?;
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder.with_context(|| format!("cannot create the folder for {shown}"))?;
    write_whole(&path, &input)?;
    Ok(writeln!(io::stdout(), "Saved {shown} ({} bytes).", input.len())?)
}
