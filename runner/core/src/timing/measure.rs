//! The three ways to time a step that has been run once.

use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use common::harness::{Outcome, describe, note, printable};

use crate::timing::Timing;
use crate::timing::sample::Subject;
use crate::timing::versus::{Side, Versus};
use crate::worker::{Program, Session, Watch};

pub enum Method<'a> {
    Once,
    Bench,
    /// Against this baseline.
    Versus(&'a Program),
}

impl Method<'_> {
    /// `first` is the time of the run that gave the answer.
    pub fn time(
        &self,
        today: &Program,
        subject: &Subject,
        first: Duration,
        watch: &mut Watch,
    ) -> Result<Timing> {
        let again = |error| within("when run again on its own", &error);
        match self {
            Self::Once => Ok(Timing::once(first)),
            Self::Versus(baseline) if is_comparable(baseline, subject, watch)? => {
                let (versus, times) = Versus::measure(|side| match side {
                    Side::Today => subject.sample(today, watch).map_err(again),
                    Side::Baseline => subject
                        .sample(baseline, watch)
                        .map_err(|error| within("in the baseline", &error)),
                })?;
                Ok(Timing { versus: Some(versus), ..Timing::of(times) })
            }
            _ => Timing::bench(|| Ok(subject.sample(today, watch).map_err(again)?.time())),
        }
    }
}

/// A step that the baseline cannot do is only timed. One that it does differently has failed.
fn is_comparable(baseline: &Program, subject: &Subject, watch: &mut Watch) -> Result<bool> {
    for problem in subject.problems {
        let mut session = Session::new(baseline, subject.entry, &problem.question).muted();
        let reason = match session.run(subject.step, watch).0 {
            Outcome::Answer(answer) if answer == subject.answer => continue,
            Outcome::Answer(answer) => {
                let (before, after) = (printable(&answer), printable(subject.answer));
                return Err(anyhow!("the baseline gives {before}, but today's code gives {after}"));
            }
            Outcome::Unsolved(_) | Outcome::Absent => anyhow!("it has no answer"),
            Outcome::Failed(error) => error,
        };
        watch.clear();
        note(format_args!(
            "{}: {}",
            watch.label,
            within("not compared with the baseline", &reason)
        ));
        return Ok(false);
    }
    Ok(true)
}

/// Context for an error from a worker, which comes already described.
fn within(context: &str, error: &Error) -> Error {
    anyhow!("{context}: {}", describe(error).trim_start_matches("error: "))
}
