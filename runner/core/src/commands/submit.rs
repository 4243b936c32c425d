//! `submit`: chooses a part, gets its answer, and sends it unless the rules refuse.

use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow, ensure};
use common::Part;
use common::harness::{check_links, format_error, is_same_answer, note, printable};

use super::countdown::count_down;
use super::next_step::NextStep;
use crate::answers::{Account, Response, Solution};
use crate::clock::Clock;
use crate::files::{display_path, exists};
use crate::puzzle::PuzzleId;
use crate::record::{Guess, LockedRecord, Origin, Refusal, Ruling, rules};
use crate::site::Cookie;
use crate::terminal::print_line;

/// The options of `submit`.
#[derive(Clone)]
pub struct Submission {
    pub part: Option<Part>,
    /// What the user has typed, in place of what the day would give.
    pub answer: Option<String>,
    /// Is a waiting time that is running to be counted down, and not refused?
    pub waits: bool,
}

/// Only an answer that is correct gives success.
pub fn submit(solution: &Solution, asked: &Submission, clock: Clock) -> ExitCode {
    let puzzle = solution.puzzle;
    let mut submitter = Submitter { solution, puzzle, asked, clock, part: asked.part };
    let stop = match submitter.run() {
        Ok(Verdict::Correct) => return ExitCode::SUCCESS,
        Ok(Verdict::Wrong) => return ExitCode::FAILURE,
        Err(stop) => stop,
    };
    let advice = |step: NextStep| {
        step.sentence(puzzle, &Submission { part: submitter.part, ..asked.clone() })
    };
    match stop {
        Stop::NotSent(error, next_step) => {
            note(format_error(&error));
            note(format!("Nothing was sent. {}", advice(next_step)));
        }
        Stop::Failed(error) => {
            note(format_error(&error));
            note(advice(NextStep::MendAndRetry));
        }
        Stop::Unjudged(next_step) => note(advice(next_step)),
    }
    ExitCode::FAILURE
}

/// The site's verdict on a guess. The user has been told of it.
#[derive(PartialEq)]
enum Verdict {
    Correct,
    Wrong,
}

/// Why there is no verdict.
enum Stop {
    NotSent(Error, NextStep),
    /// Sending the guess, or storing the reply, has failed.
    Failed(Error),
    /// The site has replied with no verdict, and the user has been told so.
    Unjudged(NextStep),
}

/// Before a guess is sent, `?` turns any error into a refusal.
impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::NotSent(error, NextStep::MendAndRetry)
    }
}

struct Submitter<'a> {
    solution: &'a Solution<'a>,
    puzzle: PuzzleId,
    asked: &'a Submission,
    clock: Clock,
    /// The part that is being answered, as soon as that is known.
    part: Option<Part>,
}

impl Submitter<'_> {
    fn run(&mut self) -> Result<Verdict, Stop> {
        let mut account = self.open_account()?;
        let mut locked = self.lock_record()?;
        if let Some(earlier) = rules::guess_in_flight(&locked.record, self.puzzle) {
            self.part = self.part.or(Some(earlier.part));
            let verdict = settle_earlier_guess(&earlier, &mut account, &mut locked)?;
            if verdict == Some(Verdict::Correct) && self.is_asking_about(&earlier) {
                return Ok(Verdict::Correct);
            }
        }
        let part = match self.part {
            Some(part) => part,
            None => self.choose_part(&locked)?,
        };
        self.part = Some(part);
        // Solving may take long, and other runs must not wait for that.
        drop(locked);

        let guess = Guess { part, answer: self.answer(part)? };
        let mut locked = self.check_and_wait(&guess)?;
        note(format!("Answering {}, part {part}, from {}.", self.puzzle, self.solution.name));
        self.send(&guess, &mut account, &mut locked)
    }

    /// Fails if the user has no input or no cookie.
    fn open_account(&self) -> Result<Account> {
        let input = self.puzzle.input_path();
        check_links(&input)?;
        ensure!(
            exists(&input),
            "you have no input at {}. To download it: cargo start {}",
            display_path(&input),
            self.puzzle.as_argument()
        );
        Account::new(self.puzzle, Cookie::require()?, self.clock)
    }

    fn lock_record(&self) -> Result<LockedRecord> {
        LockedRecord::open(&self.puzzle.input_path())
    }

    /// Do the part, and any answer that the user has typed, match the guess `earlier`?
    fn is_asking_about(&self, earlier: &Guess) -> bool {
        let typed = self.asked.answer.as_deref();
        self.part == Some(earlier.part)
            && typed.is_none_or(|typed| is_same_answer(typed, &earlier.answer))
    }

    /// The part to send, when the user has named none.
    fn choose_part(&self, locked: &LockedRecord) -> Result<Part, Stop> {
        let record = &locked.record;
        let part = rules::next_part(record, self.puzzle, origin_of(&self.asked.answer));
        let part = part.map_err(|why| {
            Stop::NotSent(anyhow!(why.reason(self.puzzle)), NextStep::after_no_open_part(why))
        })?;
        if part == Part::Two && record.parts.part1.accepted.is_none() {
            note(NextStep::SendRecorded(Part::One).sentence(self.puzzle, self.asked));
        }
        Ok(part)
    }

    /// What the user has typed, or else what the day gives.
    fn answer(&self, part: Part) -> Result<String> {
        let Some(typed) = &self.asked.answer else { return self.solution.solve(part) };
        self.solution.check_input(&self.puzzle.input_path())?;
        Ok(typed.clone())
    }

    /// Has the rules check the guess, and under `--wait` waits until the site is ready. It gives
    /// the record still locked, so that the checks hold until the reply is stored. If the guess is
    /// held back, that is stored, so that the same command sends it next time.
    fn check_and_wait(&self, guess: &Guess) -> Result<LockedRecord, Stop> {
        loop {
            let mut locked = self.lock_record()?;
            let now = self.clock.seconds();
            let send_time = if self.asked.waits { now.max(locked.record.wait_until) } else { now };
            let part_from = origin_of(&self.asked.part);
            if let Err(refusal) = rules::check_guess(&locked.record, guess, part_from, send_time) {
                return Err(self.refused(&refusal, guess, &locked));
            }
            // `.guesses` is written before anything is sent, so only `.answers` needs this check.
            locked.check_answers_writable().context("the site's reply could not be stored")?;
            if let Err(refusal) = rules::hold_back_once(&mut locked.record, guess) {
                locked.commit()?;
                return Err(self.refused(&refusal, guess, &locked));
            }
            if send_time == now {
                return Ok(locked);
            }
            // Other runs may change the record during the wait, so it is checked again afterwards.
            drop(locked);
            count_down(send_time, "the site to take another guess", self.clock);
        }
    }

    fn refused(&self, refusal: &Refusal, guess: &Guess, locked: &LockedRecord) -> Stop {
        let reason = anyhow!(refusal.reason(guess, &locked.file_names()));
        Stop::NotSent(reason, NextStep::after_refusal(refusal, &locked.record, self.puzzle))
    }

    /// Sends the guess, and tells the user what the site makes of it.
    fn send(
        &self,
        guess: &Guess,
        account: &mut Account,
        locked: &mut LockedRecord,
    ) -> Result<Verdict, Stop> {
        let Response { reply, stored } = account.send(guess, locked).map_err(Stop::Failed)?;
        if reply.ruling == Ruling::WrongLevel
            && let Some(verdict) = look_up(guess, account, locked).map_err(Stop::Failed)?
        {
            return Ok(verdict);
        }
        let printed = print_line(reply.sentence(guess));
        stored.and(printed).map_err(Stop::Failed)?;
        let next_step = match reply.ruling {
            Ruling::Correct | Ruling::YearFinished => return Ok(Verdict::Correct),
            Ruling::Wrong(_) => return Ok(Verdict::Wrong),
            Ruling::TooSoon => NextStep::Wait,
            Ruling::Unknown(_) => NextStep::LookUp,
            Ruling::WrongLevel => {
                NextStep::after_wrong_level(guess.part, &locked.record, self.puzzle)
            }
        };
        Err(Stop::Unjudged(next_step))
    }
}

/// Looks up a guess that an earlier `submit` heard no verdict on.
fn settle_earlier_guess(
    guess: &Guess,
    account: &mut Account,
    locked: &mut LockedRecord,
) -> Result<Option<Verdict>> {
    let answer = printable(&guess.answer);
    note(format!("Last time, {answer} was sent for part {}, and no verdict came.", guess.part));
    let verdict = look_up(guess, account, locked)?;
    if verdict.is_none() {
        note("Its verdict is unknown: it may have been rejected, or never have arrived.");
    }
    Ok(verdict)
}

/// Judges a guess by the answer that the puzzle's page shows as accepted, if it shows one.
fn look_up(
    guess: &Guess,
    account: &mut Account,
    locked: &mut LockedRecord,
) -> Result<Option<Verdict>> {
    let Some(page) = account.look_up(guess, locked)? else { return Ok(None) };
    let Some(accepted) = &page.accepted[guess.part] else { return Ok(None) };
    let is_correct = is_same_answer(accepted, &guess.answer);
    print_line(format!(
        "Part {}: {} is {}. The part is already solved, with {}.",
        guess.part,
        printable(&guess.answer),
        if is_correct { "correct" } else { "wrong" },
        printable(accepted)
    ))?;
    Ok(Some(if is_correct { Verdict::Correct } else { Verdict::Wrong }))
}

/// Who chooses the value of an option: the user if it is given, and otherwise the program.
fn origin_of<T>(option: &Option<T>) -> Origin {
    if option.is_some() { Origin::User } else { Origin::Program }
}
