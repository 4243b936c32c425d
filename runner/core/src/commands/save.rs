//! `--save`: records the answers that nothing speaks against.

use anyhow::Result;
use common::harness::{Request, Source, note};

use crate::run::verdict::{PartRun, Verdict};
use crate::store::Record;

pub fn save(request: &Request, parts: &[PartRun]) -> Result<()> {
    let name = request.entry.name;
    let Source::File(input) = &request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    let mut record = Record::lock(input)?;
    let file = record.answers.file_name();
    for run in parts.iter().filter(|run| !run.default.answer.is_empty()) {
        let (part, answer) = (run.part, &run.default.answer);
        let objection = match &run.default.verdict {
            Verdict::Correct => continue,
            Verdict::Failed { .. } => "it failed".to_owned(),
            Verdict::Wrong(_) => format!("{file} has another answer; edit it to replace that"),
            _ if request.changes(part) => "a flag changes the question".to_owned(),
            _ if record.answer(part).is_some() => format!("{file} already has an answer"),
            _ if run.faults().next().is_some() => "an alternative does not agree".to_owned(),
            _ => match record.guesses.check_answer(part, answer) {
                Err(rejection) => rejection.to_string(),
                Ok(()) => {
                    record.save(part, answer)?;
                    note(format_args!("{name}: saved part {part} in {file}"));
                    continue;
                }
            },
        };
        note(format_args!("{name}: part {part} is not saved, as {objection}"));
    }
    Ok(())
}
