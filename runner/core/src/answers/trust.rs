//! What a day must show before its answer is believed: it passes its examples, and it has solved the
//! part as a plain run does.

use anyhow::{Result, anyhow, bail, ensure};
use harness::output::note;
use harness::record::trim_answer;
use harness::solving::{Parts, Request, Verdict, how_to_pass_example};
use harness::{Description, Part};

use crate::record::{Guess, Origin, Proposal};
use crate::run::{DayRun, LoadedDay};
use crate::worker::Solution;

const NEEDS_PART_1: &str =
    "Part 2 may need what part 1 leaves behind. If it does not, give `--part 2`";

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
        let cause = match (&run.error, run.part(part)) {
            (Some(error), _) => error.to_string(),
            (None, None) => format!("it has no part {part}"),
            (None, Some(attempt)) => match attempt.judged.require_correct() {
                Ok(()) => return Ok(()),
                Err(fault) => format!("part {part}: {fault}"),
            },
        };
        bail!("the day fails its own example: {cause}\n{}", how_to_pass_example(part))
    }

    /// Fails unless `cargo solve` would reach `part`, which has passed its own examples.
    pub fn require_reached(&self, part: Part) -> Result<()> {
        ensure!(
            self.run.as_ref().is_none_or(|run| run.cleared(Parts::leading_to(part)).is_some()),
            "part 1 fails its example. {NEEDS_PART_1}"
        );
        Ok(())
    }
}

/// Fails if part 1 has broken off in `run`, and so may not have left behind what `part` needs.
pub fn require_part_1_finished(run: &DayRun, part: Part) -> Result<()> {
    if let Some(Verdict::Failed(failure)) = run.part(Part::One).map(|it| &it.judged.verdict) {
        ensure!(part == Part::One, "part 1 failed on the input: {failure}\n{NEEDS_PART_1}");
    }
    Ok(())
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
