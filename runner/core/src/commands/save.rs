//! `--save`: records the answers that nothing speaks against.

use anyhow::{Result, ensure};
use common::harness::{Outcome, Source, bare, note};
use common::{Entry, Part};

use crate::run::{Attempt, Candidate, Day, DayRun};
use crate::store::Record;

pub fn save(day: &Day, run: &DayRun, days: &[&Entry]) -> Result<()> {
    let name = day.request.entry.name;
    let Source::File(input) = &day.request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    let recorded = Record::lock(input).map(|record| Part::BOTH.map(|it| record.recorded(it)))?;
    for attempt in &run.parts {
        let part = attempt.task.part;
        let answer = bare(&attempt.answer);
        if answer.is_empty() || recorded[part as usize - 1].as_deref() == Some(answer) {
            continue;
        }
        let confirm = || confirmed(day, run, attempt);
        let approve = |()| day.approve(part, days, Candidate::Solved(&confirm));
        match unopposed(run, attempt).and_then(approve) {
            Ok((_, mut record)) => {
                let is_saved = record.save(part, answer)?;
                let file = record.answers_file();
                if is_saved {
                    note(format_args!("{name}: saved part {part} in {file}"));
                } else {
                    note(format_args!("{name}: part {part} is not saved, as {file} has an answer"));
                }
            }
            Err(reason) => note(format_args!("{name}: part {part} is not saved, as {reason:#}")),
        }
    }
    Ok(())
}

fn unopposed(run: &DayRun, attempt: &Attempt) -> Result<()> {
    let part = attempt.task.part;
    ensure!(!run.request.changes(part), "a flag changes the question");
    ensure!(!attempt.has_failed(), "it failed");
    let is_disputed = run.alternatives_for(part).any(|other| other.fault().is_some());
    ensure!(!is_disputed, "an alternative does not agree");
    Ok(())
}

/// Part 2 may need what part 1 leaves behind, so an answer from `--part 2` alone is not enough.
fn confirmed(day: &Day, run: &DayRun, attempt: &Attempt) -> Result<String> {
    if run.parts[0].task.part == Part::Two {
        let again = day.answer(Part::Two);
        let is_same = matches!(again, Outcome::Answer(answer) if answer == attempt.answer);
        ensure!(is_same, "it gives another answer after part 1. Leave out `--part`");
    }
    Ok(bare(&attempt.answer).to_owned())
}
