//! `--save`: records the answers that nothing speaks against.

use anyhow::Result;
use common::harness::{Request, Source, note};

use crate::files::short;
use crate::results::{PartRun, Verdict};
use crate::store::{Answers, Guesses};

pub fn save(request: &Request, parts: &[PartRun]) -> Result<()> {
    let name = request.entry.name;
    let Source::File(input) = &request.source else {
        note(format_args!("{name}: nothing is saved for an example or for standard input"));
        return Ok(());
    };
    let (answers, guesses) = (Answers::beside(input)?, Guesses::beside(input)?);
    let file = short(answers.path());
    for run in parts.iter().filter(|run| !run.default.answer.is_empty()) {
        let (part, answer) = (run.part, &run.default.answer);
        let objection = match &run.default.verdict {
            Verdict::Correct => continue,
            Verdict::Failed { .. } => "it failed".to_owned(),
            Verdict::Wrong(_) => format!("{file} has another answer; edit it to replace that"),
            _ if request.changes(part) => "a flag changes the question".to_owned(),
            _ if run.faults().next().is_some() => "an alternative does not agree".to_owned(),
            _ => match guesses.check_answer(part, answer) {
                Err(rejection) => rejection.to_string(),
                Ok(()) => {
                    answers.record(part, answer)?;
                    note(format_args!("{name}: saved part {part} in {file}"));
                    continue;
                }
            },
        };
        note(format_args!("{name}: part {part} is not saved, as {objection}"));
    }
    Ok(())
}
