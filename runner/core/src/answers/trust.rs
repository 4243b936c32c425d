//! What a day must show before its answer is believed: it passes its examples, and it has solved the
//! part as a plain run does.

use anyhow::{Result, anyhow, bail, ensure};
use harness::output::note;
use harness::record::trim_answer;
use harness::solving::{Judged, Parts, Request, Verdict};
use harness::{Description, Part};

use crate::record::{Guess, Origin, Proposal};
use crate::run::{DayRun, LoadedDay};
use crate::worker::Solution;

const NEEDS_PART_1: &str = "part 2 may need what part 1 leaves behind";

/// What has come of running a day on the examples that have answers.
pub struct ExampleCheck<'a> {
    day: &'a Description,
    /// There is no run if none of the examples has an answer.
    run: Option<DayRun>,
}

impl<'a> ExampleCheck<'a> {
    /// Checks `parts`. Each example has a process of its own, so nothing that it leaves behind can
    /// reach the user's input.
    pub fn run(solution: &'a Solution, parts: Parts) -> Self {
        let run = Request::to_check_examples(&solution.day, parts).map(|request| {
            let run = LoadedDay::read(solution, &request).and_then(|day| day.run_once());
            run.unwrap_or_else(|error| DayRun::failed(&request, &error))
        });
        Self { day: &solution.day, run }
    }

    /// Fails unless `part` has given the answer of every example that has one. If none has, it tells
    /// the user so.
    pub fn require_passed(&self, part: Part) -> Result<()> {
        let Some(run) = self.run.as_ref().filter(|_| self.day.has_example_for(part)) else {
            note(format!(
                "{}: part {part} is untested, as no example has its answer",
                self.day.name
            ));
            return Ok(());
        };
        let passed = match (&run.error, run.part(part)) {
            (Some(error), _) => Err(anyhow!("{error}")),
            (None, None) => Err(anyhow!("it has no part {part}")),
            (None, Some(attempt)) if attempt.judged.require_correct(part).is_ok() => Ok(()),
            (None, Some(attempt)) => {
                let blamed = run.attempt_to_blame(part).unwrap_or(attempt);
                blamed.judged.require_correct(blamed.task.part)
            }
        };
        passed.map_err(|cause| anyhow!("the day fails its own example: {cause}"))
    }

    /// Fails if part 1 has failed an example, which speaks against part 2 as well.
    pub fn require_part_1_passed(&self) -> Result<()> {
        let has_passed = self.run.as_ref().is_none_or(|run| run.cleared(Parts::Both).is_some());
        ensure!(has_passed, "{NEEDS_PART_1}, and part 1 fails its example");
        Ok(())
    }
}

/// Fails unless part 1 has given an answer in `run` that is not known to be wrong. Only then is part 2
/// believed.
pub fn require_part_1_answered(run: &DayRun) -> Result<()> {
    let judged = run.part(Part::One).map(|attempt| &attempt.judged);
    if judged.and_then(Judged::plausible_answer).is_some() {
        return Ok(());
    }
    match judged.and_then(Judged::fault) {
        Some(fault) => bail!("{NEEDS_PART_1}, and part 1 failed on the input: {fault}"),
        None => bail!("{NEEDS_PART_1}, and part 1 gave no answer on the input"),
    }
}

/// The answer that `run` has for `part`, for the rules to decide on. It is an error if there is none.
pub fn computed_proposal(run: &DayRun, part: Part) -> Result<Proposal> {
    let attempt = run.part(part).ok_or_else(|| anyhow!("this day has no part {part}"))?;
    let answer = match (&attempt.judged.answer, &attempt.judged.verdict) {
        (_, Verdict::Failed(failure)) => return Err(failure.clone().into()),
        (None, _) => bail!("part {part} is unsolved"),
        (Some(answer), _) => trim_answer(answer).to_owned(),
    };
    let computed_part1 = run.part(Part::One).and_then(|attempt| attempt.judged.answer.clone());
    Ok(Proposal { guess: Guess { part, answer }, origin: Origin::Computed, computed_part1 })
}
