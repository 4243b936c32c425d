//! `runner submit`: sends one answer, unless it is known to be a waste of a guess.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Error, Result, bail, ensure};
use common::harness::{Outcome, Request, Source, bare, input_path, note, printable};
use common::{Entry, Part};

use super::fetch::{keep_accepted, note_unread};
use crate::calendar::{Clock, PuzzleId};
use crate::cli::Submission;
use crate::files::short;
use crate::run::{Candidate, Day};
use crate::site::{Client, Reply, Ruling, Trouble};
use crate::store::{Guess, KnownAnswer, Record};
use crate::terminal::print_line;
use crate::worker::Program;

pub fn submit(asked: &Submission, days: &[&Entry], clock: Clock) -> Result<ExitCode> {
    let unsent = |_: &Error| note("Nothing was sent.");
    let entry = asked.entry;
    let request = Request::new(entry, Source::personal(entry), None);
    let Source::File(input) = &request.source else {
        let input = short(&input_path(entry.year, entry.day));
        bail!("you have no input at {input}. To download it: cargo runner fetch {}", entry.name);
    };
    let client = Client::new(PuzzleId::of(entry), clock).inspect_err(unsent)?;

    let earlier = settle_earlier_guess(&client, input).inspect_err(unsent)?;
    if let Some((guess, true)) = &earlier
        && asked.part.is_none_or(|part| part == guess.part)
        && asked.answer.as_deref().is_none_or(|typed| bare(typed) == guess.answer)
    {
        return Ok(ExitCode::SUCCESS);
    }
    let earlier = earlier.map(|(guess, _)| guess);
    let (guess, mut record) =
        prepare(asked, &request, input, earlier, days, clock).inspect_err(unsent)?;
    note(format_args!(
        "Answering {}, part {}, from {}.",
        PuzzleId::of(entry),
        guess.part,
        entry.name
    ));
    let is_correct = send(&guess, &client, &mut record, clock)?;
    Ok(if is_correct { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The guess that an earlier `submit` sent and heard no verdict on, and whether it is correct.
fn settle_earlier_guess(client: &Client, input: &Path) -> Result<Option<(Guess, bool)>> {
    let mut record = Record::lock(input)?;
    let Some(guess) = record.guesses.unsettled() else { return Ok(None) };
    let shown = printable(&guess.answer);
    note(format_args!("Last time, {shown} was sent for part {}, and no verdict came.", guess.part));
    let verdict = look_up(&guess, client, &mut record)?;
    if verdict.is_none() {
        note("Its verdict is unknown: it is not known to be accepted, and may never have arrived.");
    }
    record.guesses.set_unsettled(guess.part, None)?;
    Ok(Some((guess, verdict == Some(true))))
}

/// An answer that has passed every check, and the files that its fate goes in.
fn prepare(
    asked: &Submission,
    request: &Request,
    input: &Path,
    earlier: Option<Guess>,
    days: &[&Entry],
    clock: Clock,
) -> Result<(Guess, Record)> {
    let record = Record::read(input)?;
    // A drawing that `--save` has recorded still needs its letters typed.
    let counts = |known: &KnownAnswer| asked.answer.is_none() || !known.answer.contains('\n');
    let first_open = Part::BOTH.into_iter().find(|&part| !record.known(part).iter().any(counts));
    let part = asked.part.or(earlier.as_ref().map(|guess| guess.part)).or(first_open);
    let part = part.context("both parts already have an answer")?;

    let program = Program::current(None);
    let day = Day::read(request, &program)?;
    let solve = || sendable(day.answer(part), part);
    let candidate = match &asked.answer {
        Some(typed) => Candidate::Typed(sendable(Outcome::Answer(typed.clone()), part)?),
        None => Candidate::Solved(&solve),
    };
    let (answer, record) = day.approve(part, days, candidate)?;
    let shown = printable(&answer);
    let is_part_1 = record.known(Part::One).into_iter().find(|known| known.answer == answer);
    if let (Part::Two, None, Some(known)) = (part, asked.part, is_part_1) {
        let file = known.file.unwrap_or_default();
        bail!("part 2 gives {shown}, which {file} has for part 1. If you mean it, use `--part 2`");
    }
    record.guesses.check_open(part, clock.seconds())?;
    let guess = Guess { part, answer };
    if earlier.as_ref() == Some(&guess) {
        bail!("{shown} may have been rejected already. To send it all the same, run this again");
    }
    record.check_writable().context("the site's reply could not be stored")?;
    Ok((guess, record))
}

fn sendable(outcome: Outcome, part: Part) -> Result<String> {
    let answer = match outcome {
        Outcome::Answer(answer) => bare(&answer).to_owned(),
        Outcome::Unsolved(_) => bail!("part {part} is unsolved"),
        Outcome::Absent => bail!("this day has no part {part}"),
        Outcome::Failed(error) => return Err(error),
    };
    ensure!(!answer.is_empty(), "the answer to part {part} is empty");
    let is_drawing = answer.contains(['\n', '\r']);
    ensure!(!is_drawing, "the answer is several lines long, so read it, and use `--answer TEXT`");
    Ok(answer)
}

/// The guess is noted before it goes, and the note stays until the site's word on it is stored.
fn send(guess: &Guess, client: &Client, record: &mut Record, clock: Clock) -> Result<bool> {
    let Guess { part, ref answer } = *guess;
    let reply =
        match client.answer(part, answer, || record.guesses.set_unsettled(part, Some(answer))) {
            Err(error) if Trouble::of(&error).is_some_and(|trouble| trouble.is_unjudged) => {
                record.guesses.set_unsettled(part, None)?;
                return Err(error.context("the answer was not judged"));
            }
            reply => Reply::read(
                &reply.context("no verdict came, so the next `submit` will look it up")?,
            ),
        };
    if reply.ruling == Ruling::WrongLevel {
        record.guesses.set_unsettled(part, None)?;
        if let Some(is_correct) = look_up(guess, client, record)? {
            return Ok(is_correct);
        }
    }

    // The user hears the reply even if it cannot be stored, and the other way round.
    let told = print_line(reply.sentence(part, &printable(answer)));
    match reply.ruling {
        Ruling::Correct => record.accept(part, answer)?,
        Ruling::Wrong(hint) => record.reject(part, answer, hint)?,
        Ruling::Unknown(_) => return Ok(false),
        Ruling::SomeoneElses | Ruling::TooSoon | Ruling::WrongLevel => {}
    }
    if let Some(seconds) = reply.wait_seconds {
        record.guesses.wait_until(clock.seconds() + seconds)?;
    }
    record.guesses.set_unsettled(part, None)?;
    if reply.ruling == Ruling::Correct { told.map(|()| true) } else { Ok(false) }
}

/// Is the guess the answer that the puzzle's page shows as accepted? `None` if it shows none.
fn look_up(guess: &Guess, client: &Client, record: &mut Record) -> Result<Option<bool>> {
    let Ok(page) = client.page().inspect_err(note_unread) else { return Ok(None) };
    keep_accepted(&page, record)?;
    let Some(accepted) = page.accepted(guess.part) else { return Ok(None) };
    let is_correct = accepted == guess.answer;
    let verdict = if is_correct { "correct" } else { "wrong" };
    let [ours, theirs] = [&guess.answer, accepted].map(printable);
    print_line(format!(
        "Part {}: {ours} is {verdict}. The part is already solved, with {theirs}.",
        guess.part
    ))?;
    Ok(Some(is_correct))
}
