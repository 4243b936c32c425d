//! `submit`: chooses a part, gets its answer, and sends it unless the rules refuse.

use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow, ensure};
use harness::input::read_input;
use harness::output::{display_path, format_error, note};
use harness::record::{StoredRecord, is_same_answer, printable_answer};
use harness::solving::{Parts, Request, Source};
use harness::{Description, Part};

use super::countdown::count_down;
use super::next_step::NextStep;
use super::submission::Submission;
use crate::answers::{Account, DoubtAboutPart1, ExampleCheck, Heard, is_input_missing};
use crate::days::{Candidate, DayFinder};
use crate::puzzle::PuzzleId;
use crate::record::{Guess, LockedRecord, Proposal, Refusal, Ruling, rules};
use crate::run::LoadedDay;
use crate::site::Cookie;
use crate::terminal::print_line;

/// Only an answer that is correct gives success.
pub fn submit(day: &Candidate, asked: &Submission, finder: &DayFinder) -> Result<ExitCode> {
    let puzzle = day.puzzle()?;
    let mut submitter = Submitter { day, puzzle, asked, finder, part: asked.part, built: None };
    let stop = match submitter.run() {
        Ok(Fate::Correct) => {
            if submitter.needs_example_for_part_2() {
                note(format!(
                    "Next, put the example's answer to part 2 in `.part2(\"\")`, in the src/lib.rs of {}.",
                    day.name()
                ));
            }
            return Ok(ExitCode::SUCCESS);
        }
        Ok(Fate::Wrong) => return Ok(ExitCode::FAILURE),
        Err(stop) => stop,
    };
    match stop {
        Stop::NotSent(error, next_step) => {
            note(format_error(&error));
            note(format!("Nothing was sent. {}", submitter.advice(next_step)));
        }
        Stop::Failed(error) => {
            note(format_error(&error));
            note(submitter.advice(NextStep::MendAndRetry));
        }
        Stop::Unjudged(next_step) => note(submitter.advice(next_step)),
    }
    Ok(ExitCode::FAILURE)
}

/// What the site has made of a guess. The user has been told of it.
#[derive(PartialEq)]
enum Fate {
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

/// An answer, and the text of the input that it is for.
struct Answered {
    proposal: Proposal,
    input_text: String,
}

struct Submitter<'a> {
    day: &'a Candidate,
    puzzle: PuzzleId,
    asked: &'a Submission,
    finder: &'a DayFinder,
    /// The part that is being answered, as soon as that is known.
    part: Option<Part>,
    /// The day as it describes itself, if it has been run.
    built: Option<Description>,
}

impl Submitter<'_> {
    fn run(&mut self) -> Result<Fate, Stop> {
        // Nothing is sent for a puzzle that two days claim.
        self.finder.claimant(self.puzzle)?;
        let account = self.open_account()?;
        let mut locked = self.lock_record()?;
        if let Some(earlier) = rules::guess_in_flight(&locked.record, self.puzzle) {
            self.part = self.part.or(Some(earlier.part));
            let verdict = settle_earlier_guess(&earlier, &account, &mut locked)?;
            if verdict == Some(Fate::Correct) && self.is_asking_about(&earlier) {
                return Ok(Fate::Correct);
            }
        }
        let part = match self.part {
            Some(part) => part,
            None => self.choose_part(&locked)?,
        };
        self.part = Some(part);
        // Solving may take long, and other runs must not wait for that.
        drop(locked);

        let answered = self.answer(part)?;
        let mut locked = self.check_and_wait(&answered, &account)?;
        note(format!("Answering {}, part {part}, from {}.", self.puzzle, self.day.name()));
        self.send(&answered.proposal.guess, &account, &mut locked)
    }

    /// Fails if the user has no input or no cookie.
    fn open_account(&self) -> Result<Account> {
        let input = self.puzzle.input_path();
        ensure!(
            !is_input_missing(&input)?,
            "you have no input at {}. To download it: cargo start {}",
            display_path(&input),
            self.puzzle.as_argument()
        );
        Account::new(self.puzzle, Cookie::require()?, self.finder.clock)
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
        let part = rules::next_part(record, self.puzzle, self.asked.origin());
        let part = part.map_err(|why| {
            Stop::NotSent(anyhow!(why.reason(self.puzzle)), NextStep::after_no_open_part(why))
        })?;
        if part == Part::Two && record.parts.part1.accepted.is_none() {
            note(self.advice(NextStep::SendRecorded(Part::One)));
        }
        Ok(part)
    }

    /// What the user has typed, or else what the day gives once it has passed its examples.
    fn answer(&mut self, part: Part) -> Result<Answered> {
        let input = self.puzzle.input_path();
        if let Some(typed) = &self.asked.answer {
            let guess = Guess { part, answer: typed.clone() };
            let proposal = Proposal { guess, origin: self.asked.origin(), computed_part1: None };
            return Ok(Answered { proposal, input_text: read_input(&input)? });
        }
        let solution = self.day.solution()?;
        let built = PuzzleId::of(&solution.day);
        ensure!(built == self.puzzle, "{} is {built}, not {}", solution.day.name, self.puzzle);
        let request = Request::new(&solution.day, Source::File(input), Parts::leading_to(part));
        let day = LoadedDay::read(&solution, &request)?;
        let needed = self.asked.part.map_or(request.parts, Parts::Only);
        let proposal = ExampleCheck::run(&solution, request.parts)
            .trusted_proposal(part, needed, || day.run_once())
            .map_err(with_way_past_part_1)?;
        self.built = Some(solution.day.clone());
        Ok(Answered { proposal, input_text: day.text().to_owned() })
    }

    /// The advice for a submission that has ended in `step`, by what is stored now.
    fn advice(&self, step: NextStep) -> String {
        let stored = StoredRecord::read(&self.puzzle.input_path()).unwrap_or_default();
        step.sentence(self.puzzle, self.asked, self.part, &stored.record)
    }

    /// Has part 1 been solved by a day whose examples still lack an answer to its part 2?
    fn needs_example_for_part_2(&self) -> bool {
        let Some(day) = &self.built else { return false };
        let has_part_2 = day.has_part(Part::Two) && !self.puzzle.is_last_of_its_year();
        let lacks_answer = day.has_examples() && !day.has_example_for(Part::Two);
        self.part == Some(Part::One) && has_part_2 && lacks_answer
    }

    /// Has the rules check the guess, has the input confirmed, and under `--wait` waits until the
    /// site is ready. It gives the record still locked, so that the checks hold until the reply is
    /// stored. If the guess is held back, that is stored, so that the same command sends it next time.
    fn check_and_wait(&self, answered: &Answered, account: &Account) -> Result<LockedRecord, Stop> {
        let guess = &answered.proposal.guess;
        let clock = self.finder.clock;
        loop {
            let mut locked = self.lock_record()?;
            let now = clock.seconds();
            let send_time = if self.asked.waits { now.max(locked.record.wait_until) } else { now };
            if let Err(refusal) = rules::check_guess(&locked.record, &answered.proposal, send_time)
            {
                return Err(self.refused(&refusal, guess, &locked));
            }
            // `.guesses` is written before anything is sent, so only `.answers` needs this check.
            locked.check_answers_writable().context("the site's reply could not be stored")?;
            account.confirm_input(&answered.input_text)?;
            if let Err(refusal) = rules::hold_back_once(&mut locked.record, guess) {
                locked.commit()?;
                return Err(self.refused(&refusal, guess, &locked));
            }
            if send_time == now {
                return Ok(locked);
            }
            // Other runs may change the record during the wait, so it is checked again afterwards.
            drop(locked);
            count_down(send_time, "the site to take another guess", clock);
        }
    }

    fn refused(&self, refusal: &Refusal, guess: &Guess, locked: &LockedRecord) -> Stop {
        let reason = anyhow!(refusal.reason(guess, &locked.file_names()));
        Stop::NotSent(
            reason,
            NextStep::after_refusal(refusal, self.asked.origin(), &locked.record, self.puzzle),
        )
    }

    /// Sends the guess, and tells the user what the site makes of it.
    fn send(
        &self,
        guess: &Guess,
        account: &Account,
        locked: &mut LockedRecord,
    ) -> Result<Fate, Stop> {
        let Heard { said: reply, stored } = account.send(guess, locked).map_err(Stop::Failed)?;
        if reply.ruling == Ruling::WrongLevel
            && let Some(verdict) = look_up(guess, account, locked).map_err(Stop::Failed)?
        {
            return Ok(verdict);
        }
        let printed = print_line(reply.sentence(guess));
        stored.and(printed).map_err(Stop::Failed)?;
        let next_step = match reply.ruling {
            Ruling::Correct | Ruling::YearFinished => return Ok(Fate::Correct),
            Ruling::Wrong(_) => return Ok(Fate::Wrong),
            Ruling::TooSoon => NextStep::Wait,
            Ruling::Unknown(_) => NextStep::LookUp,
            Ruling::WrongLevel => {
                NextStep::after_wrong_level(guess.part, &locked.record, self.puzzle)
            }
        };
        Err(Stop::Unjudged(next_step))
    }
}

/// Adds to a doubt about part 1 how the user can overrule it.
fn with_way_past_part_1(error: Error) -> Error {
    if !error.is::<DoubtAboutPart1>() {
        return error;
    }
    anyhow!("{error}\nIf part 2 needs nothing from it, `--part 2` overrides this")
}

/// Looks up a guess that an earlier `submit` heard no verdict on.
fn settle_earlier_guess(
    guess: &Guess,
    account: &Account,
    locked: &mut LockedRecord,
) -> Result<Option<Fate>> {
    let answer = printable_answer(&guess.answer);
    note(format!("Last time, {answer} was sent for part {}, and no verdict came.", guess.part));
    let verdict = look_up(guess, account, locked)?;
    if verdict.is_none() {
        note("Its verdict is unknown: it may have been rejected, or never have arrived.");
    }
    Ok(verdict)
}

/// Judges a guess by the answer that the puzzle's page shows as accepted, if it shows one.
fn look_up(guess: &Guess, account: &Account, locked: &mut LockedRecord) -> Result<Option<Fate>> {
    let Some(page) = account.look_up(locked)? else { return Ok(None) };
    let Some(accepted) = &page.accepted[guess.part] else { return Ok(None) };
    let is_correct = is_same_answer(accepted, &guess.answer);
    print_line(format!(
        "Part {}: {} is {}. The part is already solved, with {}.",
        guess.part,
        printable_answer(&guess.answer),
        if is_correct { "correct" } else { "wrong" },
        printable_answer(accepted)
    ))?;
    Ok(Some(if is_correct { Fate::Correct } else { Fate::Wrong }))
}
