//! The account that the cookie logs in to, and whether the user's input is that account's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Part;
use common::harness::{check_links, note, read_text};

use crate::calendar::{Clock, PuzzleId, last_day};
use crate::files::{check_writable, create_folder_for, display_path, lock_beside, replace};
use crate::site::{Client, Cookie};
use crate::store::Record;
use crate::terminal::print_line;

/// One puzzle, as that account sees it.
pub struct Account {
    pub(super) client: Client,
    pub(super) input: PathBuf,
    /// Known once the account's input has been downloaded.
    pub(super) owns_input: Option<bool>,
}

impl Account {
    pub fn new(puzzle: PuzzleId, cookie: Cookie, clock: Clock) -> Result<Self> {
        let client = Client::new(puzzle, Some(cookie), clock)?;
        Ok(Self { client, input: puzzle.input(), owns_input: None })
    }

    /// Downloads the input, if it is missing.
    pub fn fetch_input(&mut self) -> Result<()> {
        if !is_missing(&self.input)? {
            return Ok(());
        }
        // No request is spent on an input that could not be saved.
        create_folder_for(&self.input)?;
        lock_beside(&self.input).and_then(|_lock| check_writable(&self.input))?;
        let text = self.client.input()?;

        let _lock = lock_beside(&self.input)?;
        let shown = display_path(&self.input);
        if !is_missing(&self.input)? {
            return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
        }
        replace(&self.input, &text)?;
        self.owns_input = Some(true);
        print_line(format!("Saved {shown} ({} bytes).", text.len()))?;
        let Record { answers, guesses, .. } = Record::read(&self.input).unwrap_or_default();
        for file in [answers, guesses.file].iter().filter(|file| file.was_there) {
            note(format!("{} is older than this input. If it is another's, delete it.", file.name));
        }
        Ok(())
    }

    /// Fails unless the site's word is about the user's input. That takes one download at most.
    pub(super) fn check_owns_input(&mut self) -> Result<()> {
        let input = display_path(&self.input);
        if self.owns_input.is_none() {
            let failure = "this account's input could not be checked, so try again later";
            let theirs = self.client.input().context(failure)?;
            let ours = read_text(&self.input)?;
            self.owns_input = Some(ours.split_whitespace().eq(theirs.split_whitespace()));
        }
        ensure!(
            self.owns_input == Some(true),
            "{input} is not the input of the account whose cookie is in {}. Use the cookie that \
             goes with it, or move it away and fetch this account's",
            self.client.cookie_origin()
        );
        Ok(())
    }
}

/// Is there nothing to lose: no file, or a blank one?
pub fn is_missing(input: &Path) -> Result<bool> {
    check_links(input)?;
    let exists =
        input.try_exists().with_context(|| format!("cannot look for {}", display_path(input)))?;
    Ok(!exists || read_text(input).is_ok_and(|text| text.is_empty()))
}

/// Is the input missing, or an accepted answer?
pub fn lacks_anything(puzzle: PuzzleId) -> Result<bool> {
    let input = puzzle.input();
    if is_missing(&input)? {
        return Ok(true);
    }
    let guesses = Record::read(&input)?.guesses;
    let lacks = |part| guesses.accepted(part).is_none();
    Ok(lacks(Part::One) || lacks(Part::Two) && puzzle.day != last_day(puzzle.year))
}
