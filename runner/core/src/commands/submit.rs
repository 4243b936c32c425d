//! `runner submit`: sends one answer, unless it is known to be a waste of a guess.

use std::process::ExitCode;

use anyhow::{Context, Error, Result, bail, ensure};
use common::harness::{Outcome, Request, Source, bare, input_path, note, printable};
use common::{Entry, Part};

use crate::calendar::{Clock, PuzzleId};
use crate::files::short;
use crate::run::Day;
use crate::site::{Client, Reply, Ruling};
use crate::store::Record;
use crate::terminal::print_line;
use crate::worker::Program;

pub fn submit(
    entry: &Entry,
    asked: Option<Part>,
    days: &[&Entry],
    clock: Clock,
) -> Result<ExitCode> {
    let unsent = |_: &Error| note("Nothing was sent.");
    let client = Client::new(PuzzleId::of(entry), clock).inspect_err(unsent)?;
    let (part, answer, mut record) = prepare(entry, asked, days, clock).inspect_err(unsent)?;
    note(format_args!("Answering {}, part {part}, from {}.", PuzzleId::of(entry), entry.name));
    let page = client.answer(part, &answer).context("no verdict came, and nothing is recorded")?;
    let reply = Reply::read(&page);

    // The user hears the reply even if it cannot be stored, and the other way round.
    let told = print_line(reply.sentence(part, &printable(&answer)));
    match reply.ruling {
        Ruling::Correct => record.accept(part, &answer)?,
        Ruling::Wrong(hint) => record.reject(part, &answer, hint)?,
        _ => {}
    }
    if let Some(seconds) = reply.wait_seconds {
        record.guesses.wait_until((clock.now)() + seconds)?;
    }
    if reply.ruling != Ruling::Correct {
        return Ok(ExitCode::FAILURE);
    }
    told.map(|()| ExitCode::SUCCESS)
}

/// The part, an answer that has passed every check, and the files that its fate goes in.
fn prepare(
    entry: &Entry,
    asked: Option<Part>,
    days: &[&Entry],
    clock: Clock,
) -> Result<(Part, String, Record)> {
    let request = Request::new(entry, Source::personal(entry), None);
    let Source::File(input) = &request.source else {
        let input = short(&input_path(entry.year, entry.day));
        bail!("you have no input at {input}. To download it: cargo runner fetch {}", entry.name);
    };
    let record = Record::read(input)?;
    let file = record.answers_file();
    let first_open = Part::BOTH.into_iter().find(|&part| record.known(part).is_none());
    let part = asked.or(first_open).context("both parts already have an answer")?;

    let program = Program::current(None);
    let day = Day::read(&request, &program)?;
    let (answer, record) = day.approve(part, days, || sendable(day.answer(part), part))?;
    let repeats_part_1 = record.known(Part::One).is_some_and(|known| known.answer == answer);
    if part == Part::Two && asked.is_none() && repeats_part_1 {
        let shown = printable(&answer);
        bail!("part 2 gives {shown}, which {file} has for part 1. If you mean it, use `--part 2`");
    }
    record.guesses.check_open(part, (clock.now)())?;
    record.check_writable().context("the site's reply could not be stored")?;
    Ok((part, answer, record))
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
    ensure!(!is_drawing, "the answer is several lines long, so type it in on the site");
    Ok(answer)
}
