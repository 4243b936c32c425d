//! `--save`: records the answers that nothing speaks against.

use anyhow::{Result, ensure};
use common::harness::{Outcome, Source, note, trim_answer};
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
        let answer = trim_answer(&attempt.answer);
        if answer.is_empty() || Record::lock(input)?.recorded(part).as_deref() == Some(answer) {
            continue;
        }
        let checked = author.check_input(input).and_then(|()| confirm(&author, day, run, attempt));
        let mut record = Record::lock(input)?;
        let unsaved = format!("{name}: part {part} is not saved");
        if let Err(reason) = checked.and_then(|()| check_answer(&record, part, answer)) {
            note(format_args!("{unsaved}, as {reason:#}"));
        } else if record.save(part, answer)? {
            note(format_args!("{name}: saved part {part} in {}", record.answers.name));
        } else {
            note(format_args!("{unsaved}, as {} has an answer", record.answers.name));
        }
    }
    Ok(())
}

/// Steps 2 and 3, for an answer that a run has already given.
fn confirm(author: &Author, day: &LinkedDay, run: &DayRun, attempt: &Attempt) -> Result<()> {
    let part = attempt.task.part;
    ensure!(!run.request.changes(part), "a flag changes the question");
    ensure!(!attempt.has_failed(), "it failed");
    let is_disputed = attempt.alternatives.iter().any(|other| other.fault().is_some());
    ensure!(!is_disputed, "an alternative does not agree");
    author.judge_examples(day.check_examples(part), part)?;
    // Part 2 may need what part 1 leaves behind, so an answer from `--part 2` alone is not enough.
    if run.parts[0].task.part == Part::Two {
        let is_same = matches!(day.answer(part), Outcome::Answer(it) if it == attempt.answer);
        ensure!(is_same, "it gives another answer after part 1. Leave out `--part`");
    }
    Ok(())
}
