//! `--save`: records the answers that nothing speaks against.

use std::path::Path;

use anyhow::{Result, ensure};
use common::harness::{Outcome, Source, bare, note};
use common::{Entry, Part};

use super::{Author, check_answer};
use crate::run::{Attempt, DayRun, LinkedDay};
use crate::store::Record;

pub fn save(day: &LinkedDay, run: &DayRun, days: &[&Entry]) -> Result<()> {
    let author = Author::linked(day.request.entry, days);
    let name = &author.name;
    let Source::File(input) = &day.request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    for attempt in &run.parts {
        let part = attempt.task.part;
        let answer = bare(&attempt.answer);
        if answer.is_empty() || Record::lock(input)?.recorded(part).as_deref() == Some(answer) {
            continue;
        }
        let news = match approve(&author, day, input, run, attempt) {
            Ok(mut record) => match record.save(part, answer)? {
                true => format!("saved part {part} in {}", record.answers_file()),
                false => {
                    format!("part {part} is not saved, as {} has an answer", record.answers_file())
                }
            },
            Err(reason) => format!("part {part} is not saved, as {reason:#}"),
        };
        note(format_args!("{name}: {news}"));
    }
    Ok(())
}

/// The four steps, for an answer that a run has already given.
fn approve(
    author: &Author,
    day: &LinkedDay,
    input: &Path,
    run: &DayRun,
    attempt: &Attempt,
) -> Result<Record> {
    let part = attempt.task.part;
    ensure!(!run.request.changes(part), "a flag changes the question");
    ensure!(!attempt.has_failed(), "it failed");
    let is_disputed = run.alternatives_for(part).any(|other| other.fault().is_some());
    ensure!(!is_disputed, "an alternative does not agree");

    author.check_input(input)?;
    author.judge_examples(day.check_examples(part), part)?;
    // Part 2 may need what part 1 leaves behind, so an answer from `--part 2` alone is not enough.
    if run.parts[0].task.part == Part::Two {
        let is_same = matches!(day.answer(part), Outcome::Answer(it) if it == attempt.answer);
        ensure!(is_same, "it gives another answer after part 1. Leave out `--part`");
    }
    let record = Record::lock(input)?;
    check_answer(&record, part, bare(&attempt.answer))?;
    Ok(record)
}
