//! Taking the site's word, from a reply or from a page.
//!
//! The cookie may be another account's than the input. So when the site speaks of someone else, or
//! a page contradicts what is stored or sent, its word is stored only if the account owns the input.

use anyhow::{Context, Result};
use common::Part;
use common::harness::{note, printable};

use super::Account;
use crate::site::{Page, Reply, Ruling, Trouble, wait_for_turn};
use crate::store::{Guess, Record, contradicts};
use crate::terminal::{print_line, warn};

impl Account {
    /// Tells whether the guess is correct. It is noted as sent until its verdict is stored.
    pub fn send(&mut self, guess: &Guess, record: &mut Record) -> Result<bool> {
        let Guess { part, ref answer } = *guess;
        let sent_before = record.guesses.sent(part);
        wait_for_turn(self.client.clock);
        record.guesses.set_sent(part, Some(answer))?;
        let reply = self.client.answer(part, answer);
        let is_unjudged = match &reply {
            Ok(reply) => matches!(reply.ruling, Ruling::TooSoon | Ruling::WrongLevel),
            Err(error) => Trouble::of(error).is_some_and(|it| it.is_unjudged),
        };
        let reply = if is_unjudged {
            record.guesses.set_sent(part, sent_before.as_deref())?;
            reply.context("the answer was not judged")?
        } else {
            reply.context("no verdict came, so the next `submit` will look it up")?
        };
        if reply.ruling == Ruling::WrongLevel
            && let Some(is_correct) = self.look_up(guess, record)?
        {
            return Ok(is_correct);
        }
        // The user hears the reply even if it cannot be stored, and the other way round.
        let told = print_line(reply.sentence(part, &printable(answer)));
        let taken = self.take_reply(&reply, guess, record);
        if self.owns_input == Some(false) {
            // The account that does own the input has not seen this guess.
            record.guesses.set_sent(part, sent_before.as_deref())?;
        }
        taken.and(told).map(|()| reply.ruling == Ruling::Correct)
    }

    fn take_reply(&mut self, reply: &Reply, guess: &Guess, record: &mut Record) -> Result<()> {
        let Guess { part, ref answer } = *guess;
        if let Some(seconds) = reply.wait_seconds {
            record.guesses.set_wait_until(self.client.clock.seconds() + seconds)?;
        }
        if reply.is_someone_elses {
            self.check_owns_input().context("no verdict is stored")?;
        }
        match reply.ruling {
            Ruling::Correct => record.accept(part, answer),
            Ruling::Wrong(hint) => {
                record.guesses.reject(part, answer, hint)?;
                record.forget(part, answer)
            }
            Ruling::TooSoon | Ruling::WrongLevel | Ruling::Unknown(_) => Ok(()),
        }
    }

    /// For a guess that an earlier `submit` heard no verdict on. Is it now known to be correct?
    pub fn settle(&mut self, guess: &Guess, record: &mut Record) -> Result<bool> {
        let shown = printable(&guess.answer);
        note(format!("Last time, {shown} was sent for part {}, and no verdict came.", guess.part));
        let verdict = self.look_up(guess, record)?;
        if verdict.is_none() {
            note("Its verdict is unknown: it may have been rejected, or never have arrived.");
        }
        Ok(verdict == Some(true))
    }

    /// Is the guess the answer that the puzzle's page shows as accepted? `None` if it shows none.
    fn look_up(&mut self, guess: &Guess, record: &mut Record) -> Result<Option<bool>> {
        let Guess { part, ref answer } = *guess;
        wait_for_turn(self.client.clock);
        let page = match self.client.page() {
            Err(error) if !Trouble::of(&error).is_some_and(|it| it.is_lasting) => {
                warn(&error);
                return Ok(None);
            }
            page => page?,
        };
        if let Some(other) = page.accepted(part).filter(|accepted| accepted != answer) {
            self.check_owns_input().with_context(|| disagreement(part, Some(other), answer))?;
        }
        self.take_page(&page, record)?;
        let Some(accepted) = page.accepted(part) else { return Ok(None) };
        let verdict = if accepted == answer { "correct" } else { "wrong" };
        let solved = format!("The part is already solved, with {}", printable(accepted));
        print_line(format!("Part {part}: {} is {verdict}. {solved}.", printable(answer)))?;
        Ok(Some(accepted == answer))
    }

    /// Reads the puzzle's page, and stores what it shows as accepted.
    pub fn fetch_answers(&mut self) -> Result<Page> {
        wait_for_turn(self.client.clock);
        // First, or a `submit` could store a verdict that the page does not show yet.
        let mut record = Record::lock(&self.input)?;
        let page = self.client.page()?;
        self.take_page(&page, &mut record).map(|()| page)
    }

    fn take_page(&mut self, page: &Page, record: &mut Record) -> Result<()> {
        let shown = Part::BOTH.map(|part| (part, page.accepted(part)));
        for (part, accepted) in shown {
            if let Some(ours) = contradicted(record, part, accepted) {
                self.check_owns_input().with_context(|| disagreement(part, accepted, &ours))?;
            }
        }
        for (part, accepted) in shown {
            let old = contradicted(record, part, accepted);
            let is_news = old.is_some() || record.guesses.accepted(part).is_none();
            if let Some(answer) = accepted.filter(|_| is_news) {
                record.accept(part, answer)?;
                let news = format!("The site has accepted {} for part {part}", printable(answer));
                let place = old.map(|old| format!(" in place of {}", printable(&old)));
                note(format!("{news}, which is now stored{}.", place.unwrap_or_default()));
            } else if let Some(old) = old {
                record.forget(part, &old)?;
                record.guesses.set_accepted(part, None)?;
                let old = printable(&old);
                note(format!("Part {part} is unsolved, so {old} is no longer stored."));
            }
        }
        Ok(())
    }
}

/// In words, what is stored or sent that cannot be right if the site has accepted this, or nothing.
fn contradicted(record: &Record, part: Part, accepted: Option<&str>) -> Option<String> {
    let Some(answer) = accepted else { return record.guesses.accepted(part) };
    let ours = [record.guesses.accepted(part), record.recorded(part), record.guesses.sent(part)];
    let rejection = || record.guesses.check(part, answer).err().map(|_| "a rejection".to_owned());
    ours.into_iter().flatten().find(|ours| contradicts(ours, answer)).or_else(rejection)
}

fn disagreement(part: Part, accepted: Option<&str>, ours: &str) -> String {
    let [accepted, ours] = [accepted.unwrap_or("no answer"), ours].map(printable);
    format!("the page shows {accepted} for part {part}, not {ours}, but nothing is stored from it")
}
