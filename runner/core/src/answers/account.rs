//! Asks the site as the cookie's account, and brings what it says into the record.
//!
//! No guess is sent, and nothing is stored from a page, until the user's input is known to be this
//! account's.

use std::path::PathBuf;

use anyhow::{Context, Result};
use harness::input::{clean, read_input};
use harness::output::{display_path, note};
use harness::record::{Record, StoredRecord};

use super::is_input_missing;
use super::ownership::{is_remembered, not_own_answer, not_own_input, remember};
use crate::clock::Clock;
use crate::files::{FolderLock, create_folder_for};
use crate::puzzle::PuzzleId;
use crate::record::{Guess, LockedRecord, Reply, rules};
use crate::site::{Client, Cookie, Page, SiteError, wait_for_permit};
use crate::terminal::{print_line, warn};

/// One puzzle, as the account that the cookie logs in to sees it.
pub struct Account {
    puzzle: PuzzleId,
    input: PathBuf,
    client: Client,
    clock: Clock,
    /// The variable or file that the cookie came from.
    cookie_origin: String,
    /// May a page replace or remove an answer that is stored? Only `fetch --answers` lets it.
    pub overrules_record: bool,
}

/// What the site has said, and whether the record now has it. It is of use to the user either way.
pub struct Heard<T> {
    pub said: T,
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
            overrules_record: false,
        })
    }

    /// Downloads the input, if it is missing.
    pub fn fetch_input(&self) -> Result<()> {
        if !is_input_missing(&self.input)? {
            return Ok(());
        }
        // No request is spent on an input that could not be saved.
        create_folder_for(&self.input)?;
        FolderLock::beside(&self.input)?.check_writable(&self.input)?;
        let StoredRecord { record, answers, guesses } = StoredRecord::read(&self.input)?;
        // The answers that are stored would judge the new input, so they must be this account's.
        if (answers.was_there || guesses.was_there) && !self.overrules_record {
            let page = self.client.page(wait_for_permit(self.clock));
            let checked = page.and_then(|page| self.check_against(&record, &page));
            checked.context("the input is not saved")?;
        }
        let served = self.download_input()?;

        let lock = FolderLock::beside(&self.input)?;
        let shown = display_path(&self.input);
        if !is_input_missing(&self.input)? {
            return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
        }
        lock.replace(&self.input, &served)?;
        print_line(format!("Saved {shown} ({} bytes).", served.len()))?;
        for file in [answers, guesses].iter().filter(|file| file.was_there) {
            note(format!("{} is older than this input. If it is another's, delete it.", file.name));
        }
        Ok(())
    }

    /// Fails unless `text`, which is the user's input as a day reads it, is this account's. The first
    /// time that an input and a cookie meet, that costs a request.
    pub fn confirm_input(&self, text: &str) -> Result<()> {
        if is_remembered(self.client.fingerprint(text)) {
            return Ok(());
        }
        let served =
            self.download_input().context("your input could not be compared with the account's")?;
        let own_text = clean(&served)?;
        if text != own_text {
            return Err(not_own_input(self.puzzle, text, &own_text, &self.cookie_origin));
        }
        Ok(())
    }

    /// Reads the puzzle's page, and stores the answers that it shows as accepted.
    pub fn fetch_answers(&self) -> Result<Heard<Page>> {
        let permit = wait_for_permit(self.clock);
        // The lock comes before the request, or a `submit` could meanwhile store a verdict that the
        // page does not show yet.
        let mut locked = LockedRecord::open(&self.input)?;
        let page = self.client.page(permit)?;
        let stored = self.store_page(&page, &mut locked);
        Ok(Heard { said: page, stored })
    }

    /// Reads the puzzle's page to learn the fate of a guess, and stores what it shows. A page that
    /// cannot be read costs only a warning, unless more requests would fail too.
    pub fn look_up(&self, locked: &mut LockedRecord) -> Result<Option<Page>> {
        match self.client.page(wait_for_permit(self.clock)) {
            Ok(page) => {
                self.store_page(&page, locked)?;
                Ok(Some(page))
            }
            Err(error) if !SiteError::rules_out_more_requests(&error) => {
                warn(&error);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// Sends a guess for an input that has been confirmed, and stores the reply. The guess is on disk
    /// as in flight before it leaves, so a run that is killed does not lose it. An error means that
    /// no reply came.
    pub fn send(&self, guess: &Guess, locked: &mut LockedRecord) -> Result<Heard<Reply>> {
        let permit = wait_for_permit(self.clock);
        let sent = rules::mark_sent(&mut locked.record, guess.clone());
        locked.commit()?;
        let reply = match self.client.send_guess(permit, guess) {
            Ok(reply) => reply,
            Err(error) if SiteError::leaves_guess_unjudged(&error) => {
                rules::unmark_sent(&mut locked.record, &sent);
                locked.commit()?;
                return Err(error.context("the answer was not judged"));
            }
            Err(error) => {
                return Err(error.context("no verdict came, so the next `submit` will look it up"));
            }
        };
        let now = self.clock.seconds();
        let news = rules::apply_reply(&mut locked.record, self.puzzle, &sent, &reply, now);
        let stored = locked.commit();
        if let Some(news) = news
            && stored.is_ok()
        {
            note(news.sentence(&locked.file_names()));
        }
        Ok(Heard { said: reply, stored })
    }

    /// Gives the account's input as the site serves it, and remembers that it is the account's.
    fn download_input(&self) -> Result<String> {
        let served = self.client.input(wait_for_permit(self.clock))?;
        remember(self.client.fingerprint(&clean(&served)?));
        Ok(served)
    }

    /// Fails if `page` would take an answer out of `record`, unless it may overrule that.
    fn check_against(&self, record: &Record, page: &Page) -> Result<()> {
        match rules::answer_against_page(record, &page.accepted) {
            Some(stored) if !self.overrules_record => {
                Err(not_own_answer(self.puzzle, &stored, &self.cookie_origin))
            }
            _ => Ok(()),
        }
    }

    /// Stores what a page shows, if that is anything new and the input is this account's.
    fn store_page(&self, page: &Page, locked: &mut LockedRecord) -> Result<()> {
        let mut record = locked.record.clone();
        let all_news = rules::apply_page(&mut record, &page.accepted);
        if all_news.is_empty() {
            return Ok(());
        }
        let text = read_input(&self.input)?;
        let checked =
            self.confirm_input(&text).and_then(|()| self.check_against(&locked.record, page));
        checked.context("nothing is stored from the puzzle's page")?;
        locked.record = record;
        locked.commit()?;
        for news in all_news {
            note(news.sentence(&locked.file_names()));
        }
        Ok(())
    }
}
