//! `--save`: records the answers that nothing speaks against.

use anyhow::{Result, ensure};
use common::harness::{Source, bare, note};
use common::{Entry, Part};

use crate::run::{Day, PartRun, Verdict};
use crate::store::Record;

pub fn save(day: &Day, parts: &[PartRun], days: &[&Entry]) -> Result<()> {
    let name = day.request.entry.name;
    let Source::File(input) = &day.request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    let recorded = Record::lock(input).map(|record| Part::BOTH.map(|it| record.recorded(it)))?;
    for run in parts {
        let part = run.part;
        let answer = bare(&run.default.answer);
        if answer.is_empty() || recorded[part as usize - 1].as_deref() == Some(answer) {
            continue;
        }
        let approved = day.approve(part, days, || unopposed(day, run).map(|()| answer.to_owned()));
        match approved {
            Ok((_, mut record)) => {
                record.save(part, answer)?;
                note(format_args!("{name}: saved part {part} in {}", record.answers_file()));
            }
            Err(reason) => note(format_args!("{name}: part {part} is not saved, as {reason:#}")),
        }
    }
    Ok(())
}

fn unopposed(day: &Day, run: &PartRun) -> Result<()> {
    ensure!(!day.request.changes(run.part), "a flag changes the question");
    ensure!(!matches!(run.default.verdict, Verdict::Failed(_)), "it failed");
    ensure!(run.faults().count() == 0 || !run.default.may_be_right(), "an alternative disagrees");
    Ok(())
}
