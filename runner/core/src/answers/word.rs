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
            Err(error) => error.downcast_ref().is_some_and(|it: &Trouble| it.is_unjudged),
        };
        let mut failure = "no verdict came, so the next `submit` will look it up";
        if is_unjudged {
            record.guesses.set_sent(part, sent_before.as_deref())?;
            failure = "the answer was not judged";
        }
        let reply = reply.context(failure)?;
        if reply.ruling == Ruling::WrongLevel
            && let Some(is_correct) = self.look_up(guess, record)?
        {
            return Ok(is_correct);
        }
        // The user hears the reply even if it cannot be stored, and the other way round.
        let told = print_line(reply.sentence(part, &printable(answer)));
        self.take_reply(&reply, guess, record)?;
        told.map(|()| reply.ruling == Ruling::Correct)
    }

    fn take_reply(&mut self, reply: &Reply, guess: &Guess, record: &mut Record) -> Result<()> {
        let Guess { part, ref answer } = *guess;
        if let Some(seconds) = reply.wait_seconds {
            record.guesses.set_wait_until(self.client.clock.seconds() + seconds)?;
        }
        if reply.is_someone_elses {
            let checked = self.check_owns_input().context("no verdict is stored");
            if self.owns_input == Some(false) {
                // The account that does own the input has not seen this guess.
                record.guesses.set_sent(part, None)?;
            }
            checked?;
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
        let Ok(page) = self.client.page().inspect_err(warn) else { return Ok(None) };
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

    /// Stores what a page that was read with the cookie shows as accepted.
    pub fn take_page(&mut self, page: &Page, record: &mut Record) -> Result<()> {
        let shown = Part::BOTH.map(|part| (part, page.accepted(part)));
        for (part, accepted) in shown {
            if let Some(stored) = contradicted(record, part, accepted) {
                self.check_owns_input().with_context(|| disagreement(part, accepted, &stored))?;
            }
        }
        for (part, accepted) in shown {
            match (accepted, contradicted(record, part, accepted)) {
                (_, None) if record.guesses.accepted(part).as_deref() == accepted => {}
                (Some(answer), old) => {
                    record.accept(part, answer)?;
                    let news =
                        format!("The site has accepted {} for part {part}", printable(answer));
                    let place = old.map(|old| format!(" in place of {}", printable(&old)));
                    note(format!("{news}, which is now stored{}.", place.unwrap_or_default()));
                }
                (None, old) => {
                    let old = old.unwrap_or_default();
                    record.forget(part, &old)?;
                    record.guesses.set_accepted(part, None)?;
                    note(format!(
                        "Part {part} is unsolved, so {} is no longer stored.",
                        printable(&old)
                    ));
                }
            }
        }
        Ok(())
    }
}

/// What is stored, and cannot be true if the site has accepted this, or nothing.
fn contradicted(record: &Record, part: Part, accepted: Option<&str>) -> Option<String> {
    let Some(answer) = accepted else { return record.guesses.accepted(part) };
    let mut stored = [record.guesses.accepted(part), record.recorded(part)].into_iter().flatten();
    let rejection = || record.guesses.check(part, answer).err().map(|_| "a rejection".to_owned());
    stored.find(|stored| contradicts(stored, answer)).or_else(rejection)
}

fn disagreement(part: Part, accepted: Option<&str>, ours: &str) -> String {
    let [accepted, ours] = [accepted.unwrap_or("no answer"), ours].map(printable);
    format!("the page shows {accepted} for part {part}, not {ours}, but nothing is stored from it")
}
