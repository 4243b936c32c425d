//! The account that the cookie logs in to, and whether the user's input is that account's.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Part;
use common::harness::{check_links, input_path, note, read_text};

use crate::calendar::{PuzzleId, last_day};
use crate::files::{Draft, Lock, create_folder_for, short};
use crate::site::{Client, Page};
use crate::store::Record;
use crate::terminal::print_line;

/// One puzzle, as that account sees it.
pub struct Account {
    pub(super) client: Client,
    pub input: PathBuf,
    /// Known once the account's input has been downloaded.
    pub(super) owns_input: Option<bool>,
}

/// The context of an error that leaves something out, and need not stop anything else.
#[derive(Debug)]
pub struct Missed(pub &'static str);

impl Missed {
    pub fn note(error: &anyhow::Error) {
        note(format_args!("warning: {error:#}"));
    }
}

impl Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Account {
    pub fn new(client: Client) -> Self {
        let input = input_path(client.puzzle.year, client.puzzle.day);
        Self { client, input, owns_input: None }
    }

    pub fn page(&self) -> Result<Page> {
        self.client.page().context(Missed("the puzzle's page was not read"))
    }

    /// Downloads the input, if it is missing.
    pub fn fetch_input(&mut self) -> Result<()> {
        if !is_missing(&self.input)? {
            return Ok(());
        }
        // No request is spent on an input that could not be saved.
        create_folder_for(&self.input)?;
        Lock::beside(&self.input).and_then(|_lock| Draft::of_bytes(&self.input, b"").map(drop))?;
        let text = self.client.input()?;

        let _lock = Lock::beside(&self.input)?;
        let shown = short(&self.input);
        if !is_missing(&self.input)? {
            return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
        }
        Draft::of_bytes(&self.input, text.as_bytes())?.publish()?;
        self.owns_input = Some(true);
        print_line(format!("Saved {shown} ({} bytes).", text.len()))?;
        for file in Record::read(&self.input).unwrap_or_default().files() {
            note(format_args!("{file} is older than this input. If it is another's, delete it."));
        }
        Ok(())
    }

    /// Fails unless the site's word is about the user's input. That takes one download at most.
    pub(super) fn check_owns_input(&mut self) -> Result<()> {
        let input = short(&self.input);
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
            self.client.cookie_origin().unwrap_or_default()
        );
        Ok(())
    }
}

/// Is there nothing to lose: no file, or a blank one?
pub fn is_missing(input: &Path) -> Result<bool> {
    check_links(input)?;
    let exists = input.try_exists().with_context(|| format!("cannot look for {}", short(input)))?;
    Ok(!exists || read_text(input).is_ok_and(|text| text.is_empty()))
}

/// Is the input missing, or an accepted answer?
pub fn lacks_anything(puzzle: PuzzleId) -> Result<bool> {
    let input = input_path(puzzle.year, puzzle.day);
    if is_missing(&input)? {
        return Ok(true);
    }
    let guesses = Record::read(&input)?.guesses;
    let lacks = |part| guesses.accepted(part).is_none();
    Ok(lacks(Part::One) || lacks(Part::Two) && puzzle.day != last_day(puzzle.year))
}
