//! `--save`: records the answers that nothing speaks against.

use std::path::Path;

use anyhow::{Result, ensure};
use common::harness::{Outcome, Source, is_same_answer, note, trim_answer};
use common::{Entry, Part};

use super::Solution;
use crate::record::{Guess, LockedRecord, rules};
use crate::run::{Attempt, DayRun, LinkedDay};

/// Records the answers of a finished run beside its input, and says what became of each. `days` are
/// all the linked days.
pub fn save(day: &LinkedDay, run: &DayRun, days: &[&Entry]) -> Result<()> {
    let solution = Solution::linked(day.request.entry, days);
    let name = &solution.name;
    let Source::File(input) = &day.request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    for attempt in &run.parts {
        let part = attempt.task.part;
        let guess = Guess { part, answer: trim_answer(&attempt.answer).to_owned() };
        if guess.answer.is_empty() || is_recorded(&guess, input)? {
            continue;
        }
        // This may run the day again, so the record is not locked meanwhile.
        if let Err(reason) = check_trustworthy(attempt, &solution, day, run, input) {
            note(format_args!("{name}: part {part} is not saved, as {reason:#}"));
            continue;
        }
        let mut locked = LockedRecord::open(input)?;
        match rules::save(&mut locked.record.parts[part], &guess.answer) {
            Ok(()) => {
                locked.commit()?;
                note(format_args!("{name}: saved part {part} in {}", locked.file_names().answers));
            }
            Err(refusal) => {
                let reason = refusal.reason(&guess, &locked.file_names());
                note(format_args!("{name}: part {part} is not saved, as {reason}"));
            }
        }
    }
    Ok(())
}

fn is_recorded(guess: &Guess, input: &Path) -> Result<bool> {
    let locked = LockedRecord::open(input)?;
    let recorded = locked.record.parts[guess.part].recorded.as_deref();
    Ok(recorded.is_some_and(|recorded| is_same_answer(recorded, &guess.answer)))
}

/// Fails unless the attempt's answer is one that `submit` would have got from the day too.
fn check_trustworthy(
    attempt: &Attempt,
    solution: &Solution,
    day: &LinkedDay,
    run: &DayRun,
    input: &Path,
) -> Result<()> {
    let part = attempt.task.part;
    solution.check_input(input)?;
    ensure!(!run.request.changes(part), "a flag changes the question");
    ensure!(!attempt.has_failed(), "it failed");
    let is_disputed = attempt.alternatives.iter().any(|other| other.fault().is_some());
    ensure!(!is_disputed, "an alternative does not agree");
    solution.require_passing_examples(day.check_examples(part), part)?;

    // Part 2 may need what part 1 leaves behind, so an answer from `--part 2` alone is not enough.
    let has_run_part_1 = run.parts.iter().any(|other| other.task.part == Part::One);
    if !has_run_part_1 {
        let is_same = match day.answer(part) {
            Outcome::Answer(answer) => is_same_answer(&answer, &attempt.answer),
            _ => false,
        };
        ensure!(is_same, "it gives another answer after part 1. Leave out `--part`");
    }
    Ok(())
}
