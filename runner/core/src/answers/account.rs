//! Asks the site as the cookie's account, and brings what it says into the record.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use common::harness::{note, read_text};

use super::is_input_missing;
use crate::clock::Clock;
use crate::files::{FolderLock, create_folder_for, display_path};
use crate::puzzle::PuzzleId;
use crate::record::rules::{self, Ownership};
use crate::record::{Guess, LockedRecord, Reply, StoredRecord};
use crate::site::{Client, Cookie, Page, SiteError, wait_for_turn};
use crate::terminal::{print_line, warn};

/// One puzzle, as the account that the cookie logs in to sees it.
pub struct Account {
    puzzle: PuzzleId,
    input: PathBuf,
    client: Client,
    clock: Clock,
    /// The variable or file that the cookie came from.
    cookie_origin: String,
    ownership: Ownership,
}

/// The site's reply to a guess, and whether the record now has it. The user should hear the reply
/// either way.
pub struct Response {
    pub reply: Reply,
    pub stored: Result<()>,
}

impl Account {
    /// Fails if the puzzle is still locked, or a setting is wrong. It sends nothing.
    pub fn new(puzzle: PuzzleId, cookie: Cookie, clock: Clock) -> Result<Self> {
        Ok(Self {
            puzzle,
            input: puzzle.input_path(),
            cookie_origin: cookie.origin.clone(),
            client: Client::new(puzzle, Some(cookie), clock)?,
            clock,
            ownership: Ownership::Unconfirmed,
        })
    }

    /// Downloads the input, if it is missing.
    pub fn fetch_input(&mut self) -> Result<()> {
        if !is_input_missing(&self.input)? {
            return Ok(());
        }
        // No request is spent on an input that could not be saved.
        create_folder_for(&self.input)?;
        FolderLock::beside(&self.input)?.check_writable(&self.input)?;
        let text = self.client.input(wait_for_turn(self.clock))?;

        let lock = FolderLock::beside(&self.input)?;
        let shown = display_path(&self.input);
        if !is_input_missing(&self.input)? {
            return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
        }
        lock.replace(&self.input, &text)?;
        self.ownership = Ownership::Confirmed;
        print_line(format!("Saved {shown} ({} bytes).", text.len()))?;
        for file in StoredRecord::read(&self.input).unwrap_or_default().existing_files() {
            note(format!("{file} is older than this input. If it is another's, delete it."));
        }
        Ok(())
    }

    /// Reads the puzzle's page, and stores the answers that it shows as accepted.
    pub fn fetch_answers(&mut self) -> Result<Page> {
        let turn = wait_for_turn(self.clock);
        // The lock comes before the request, or a `submit` could meanwhile store a verdict that the
        // page does not show yet.
        let mut locked = LockedRecord::open(&self.input)?;
        let page = self.client.page(turn)?;
        self.store_page(&page, None, &mut locked)?;
        Ok(page)
    }

    /// Reads the puzzle's page to learn the fate of `guess`, and stores what it shows. A page that
    /// cannot be read costs only a warning, unless more requests would fail too.
    pub fn look_up(&mut self, guess: &Guess, locked: &mut LockedRecord) -> Result<Option<Page>> {
        match self.client.page(wait_for_turn(self.clock)) {
            Ok(page) => {
                self.store_page(&page, Some(guess), locked)?;
                Ok(Some(page))
            }
            Err(error) if !SiteError::rules_out_more_requests(&error) => {
                warn(&error);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Sends a guess, and stores the reply. The guess is on disk as in flight before it leaves, so a
    /// run that is killed does not lose it. An error means that no reply came.
    pub fn send(&mut self, guess: &Guess, locked: &mut LockedRecord) -> Result<Response> {
        let turn = wait_for_turn(self.clock);
        let sent = rules::mark_sent(&mut locked.record, guess.clone());
        locked.commit()?;
        let reply = match self.client.send_guess(turn, guess) {
            Ok(reply) => reply,
            Err(error) if SiteError::leaves_guess_unjudged(&error) => {
                rules::mark_unjudged(&mut locked.record, &sent);
                locked.commit()?;
                return Err(error.context("the answer was not judged"));
            }
            Err(error) => {
                return Err(error.context("no verdict came, so the next `submit` will look it up"));
            }
        };
        let now = self.clock.seconds();
        let mut confirmed = Ok(());
        if reply.is_someone_elses {
            confirmed = self.confirm_ownership().context("no verdict is stored");
        }
        let record = &mut locked.record;
        let change = rules::apply_reply(record, self.puzzle, &sent, &reply, self.ownership, now);
        let committed = locked.commit();
        if let Some(change) = change
            && committed.is_ok()
        {
            note(change.sentence(&locked.file_names()));
        }
        Ok(Response { reply, stored: committed.and(confirmed) })
    }

    /// Stores what a page shows. If it contradicts us, the input must prove to be this account's.
    fn store_page(
        &mut self,
        page: &Page,
        guess: Option<&Guess>,
        locked: &mut LockedRecord,
    ) -> Result<()> {
        match rules::apply_page(&mut locked.record, &page.accepted, guess, self.ownership) {
            Ok(changes) => {
                locked.commit()?;
                for change in changes {
                    note(change.sentence(&locked.file_names()));
                }
                Ok(())
            }
            Err(conflict) => {
                self.confirm_ownership().context(conflict)?;
                self.store_page(page, guess, locked)
            }
        }
    }

    /// Fails unless the user's input is this account's. It downloads the account's to find out.
    fn confirm_ownership(&mut self) -> Result<()> {
        if self.ownership == Ownership::Confirmed {
            return Ok(());
        }
        let theirs = self.client.input(wait_for_turn(self.clock));
        let theirs =
            theirs.context("this account's input could not be checked, so try again later")?;
        let ours = read_text(&self.input)?;
        if !ours.split_whitespace().eq(theirs.split_whitespace()) {
            bail!(
                "{} is not the input of the account whose cookie is in {}. Use the cookie that \
                 goes with it, or move it away and fetch this account's",
                display_path(&self.input),
                self.cookie_origin
            );
        }
        self.ownership = Ownership::Confirmed;
        Ok(())
    }
}
