//! `--save`: records the answers that nothing speaks against.

use std::cell::LazyCell;
use std::path::Path;

use anyhow::{Result, ensure};
use harness::Part;
use harness::output::{display_path, note};
use harness::record::is_same_answer;
use harness::solving::{Parts, Request, Source};

use super::trust::ExampleCheck;
use crate::days::DayFinder;
use crate::puzzle::PuzzleId;
use crate::record::{LockedRecord, Proposal, rules};
use crate::run::{Attempt, DayRun, LoadedDay};

/// Records the answers of a finished run beside its input, and says what became of each.
pub fn save(day: &LoadedDay, run: &DayRun, finder: &DayFinder) -> Result<()> {
    let name = &day.solution.day.name;
    let Source::File(input) = &day.request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    let examples = LazyCell::new(|| ExampleCheck::run(day.solution, Parts::Both));
    for attempt in &run.parts {
        let part = attempt.task.part;
        let Some(answer) = &attempt.judged.answer else { continue };
        if rules::is_recorded(&LockedRecord::open(input)?.record.parts[part], answer) {
            continue;
        }
        // This may run the day again, so the record is not locked meanwhile.
        let trusted = check_input(day, input, finder)
            .and_then(|()| check_attempt(run, attempt))
            .and_then(|()| proposal_to_save(day, run, part, answer, &examples));
        let reason = match trusted {
            Err(doubt) => format!("{doubt:#}"),
            Ok(proposal) => {
                let mut locked = LockedRecord::open(input)?;
                let Err(refusal) = rules::save(&mut locked.record, &proposal) else {
                    locked.commit()?;
                    note(format!("{name}: saved part {part} in {}", locked.file_names().answers));
                    continue;
                };
                refusal.reason(&proposal.guess, &locked.file_names())
            }
        };
        note(format_args!("{name}: part {part} is not saved, as {reason}"));
    }
    Ok(())
}

/// Fails if the input is a copy of an example, or if another day's answers would go in the same file.
fn check_input(day: &LoadedDay, input: &Path, finder: &DayFinder) -> Result<()> {
    let Request { day: description, source, .. } = day.request;
    if source.is_own_input(description) {
        finder.claimant(PuzzleId::of(description))?;
    }
    let is_example = description.is_answered_example(day.text());
    ensure!(!is_example, "{} is the same as the day's example", display_path(input));
    Ok(())
}

/// Fails unless `attempt` has answered the puzzle's own question, and nothing has disputed that.
fn check_attempt(run: &DayRun, attempt: &Attempt) -> Result<()> {
    ensure!(!run.request.has_flag_for(attempt.task.part), "a flag changes the question");
    ensure!(!attempt.judged.has_failed(), "it failed");
    let is_disputed = attempt.alternatives.iter().any(|other| !other.faults().is_empty());
    ensure!(!is_disputed, "an alternative does not agree");
    Ok(())
}

/// The `answer` to `part` in `run`, if it is one that `submit` would have got from the day too.
fn proposal_to_save(
    day: &LoadedDay,
    run: &DayRun,
    part: Part,
    answer: &str,
    examples: &ExampleCheck,
) -> Result<Proposal> {
    let proposal = examples.trusted_proposal(part, Parts::leading_to(part), || {
        if run.request.parts.contains(Part::One) {
            return Ok(run.clone());
        }
        // Part 2 may need what part 1 leaves behind, so an answer from `--part 2` alone is not enough.
        let mut whole = day.request.clone();
        whole.parts = Parts::Both;
        LoadedDay::read(day.solution, &whole)?.run_once()
    })?;
    let is_same = is_same_answer(&proposal.guess.answer, answer);
    ensure!(is_same, "it gives another answer after part 1. Leave out `--part`");
    Ok(proposal)
}
