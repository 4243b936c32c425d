//! What a day must show before its answer is believed: it passes its examples, and it has solved the
//! part as a plain run does. Part 2 is believed only if part 1 is.

use std::fmt::{self, Display};

use anyhow::{Result, anyhow, bail, ensure};
use harness::output::{note, quoted};
use harness::record::trim_answer;
use harness::solving::{Parts, Request, Verdict};
use harness::{Description, Part};

use crate::record::{Guess, Origin, Proposal, rules};
use crate::run::{Attempt, DayRun, LoadedDay};
use crate::worker::Solution;

const PART_2_FOLLOWS: &str =
    "Part 2 is not run either, as it may need what part 1 leaves behind. `--part 2` runs it alone.";

/// The error for a part 2 that is held back only for what part 1 has done.
#[derive(Debug)]
pub struct DoubtAboutPart1(String);

impl Display for DoubtAboutPart1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part 2 may need what part 1 leaves behind, and part 1 {}", self.0)
    }
}

impl std::error::Error for DoubtAboutPart1 {}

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

    /// The day's answer to `part`, for the rules to decide on. It is an error unless all the `needed` parts
    /// are believed. `solve_input` is called only once they have passed their examples.
    pub fn trusted_proposal(
        &self,
        part: Part,
        needed: Parts,
        solve_input: impl FnOnce() -> Result<DayRun>,
    ) -> Result<Proposal> {
        self.require_passed(part)?;
        let needs_part_1 = needed == Parts::Both;
        if needs_part_1 && let Some(examples) = &self.run {
            let has_passed = cleared(examples, needed).is_some();
            ensure!(has_passed, DoubtAboutPart1("fails its example".to_owned()));
        }
        let run = solve_input()?;
        if needs_part_1 && let Some(doubt) = doubt_about_part_1(&run) {
            bail!(DoubtAboutPart1(doubt));
        }
        computed_proposal(&run, part)
    }

    /// Fails unless `part` has given the answer of every example that has one. If none has, it tells
    /// the user so.
    fn require_passed(&self, part: Part) -> Result<()> {
        let Some(run) = self.run.as_ref().filter(|_| self.day.has_example_for(part)) else {
            note(format!(
                "{}: part {part} is untested, as no example has its answer",
                self.day.name
            ));
            return Ok(());
        };
        let passed = if let Some(error) = &run.error {
            Err(anyhow!("{error}"))
        } else if let Some(attempt) = run.part(part) {
            let blamed = attempt_to_blame(run, part).unwrap_or(attempt);
            let own_result = attempt.judged.require_correct(part);
            own_result.or_else(|_| blamed.judged.require_correct(blamed.task.part))
        } else {
            Err(anyhow!("it has no part {part}"))
        };
        passed.map_err(|cause| anyhow!("the day fails its own example: {cause}"))
    }
}

/// What a run of the examples lets `solve` go on with.
pub struct Clearance {
    /// The parts that may be run on an input.
    pub parts: Option<Parts>,
    /// Why each other part that was asked for may not.
    pub notes: Vec<String>,
}

impl Clearance {
    pub fn after(examples: &DayRun) -> Self {
        let asked = examples.request.parts;
        let parts = cleared(examples, asked);
        let mut notes = Vec::new();
        for part in Part::BOTH.into_iter().filter(|&part| examples.request.day.has_part(part)) {
            if !asked.contains(part) || parts.is_some_and(|it| it.contains(part)) {
                continue;
            }
            if cleared(examples, Parts::Only(part)).is_some() {
                notes.push(PART_2_FOLLOWS.to_owned());
                continue;
            }
            let blamed = attempt_to_blame(examples, part).filter(|it| it.task.part == part);
            let advice = blamed.map(|it| it.judged.how_to_pass_example(part)).unwrap_or_default();
            notes.push(format!(
                "Part {part} is not run on the input, as the example fails.{advice}"
            ));
        }
        Self { parts, notes }
    }
}

/// Those of `parts` that may be run on an input, after this run of the `examples`.
fn cleared(examples: &DayRun, parts: Parts) -> Option<Parts> {
    let at_fault = examples.parts.iter().filter(|attempt| attempt.judged.fault().is_some());
    let cleared = at_fault.map(|attempt| attempt.task.part).try_fold(parts, Parts::without);
    cleared.filter(|_| examples.error.is_none())
}

/// The attempt to blame if `part` has failed an example. That is part 1's if it has failed too, since
/// part 2 may only lack what part 1 leaves behind.
fn attempt_to_blame(examples: &DayRun, part: Part) -> Option<&Attempt> {
    let mut attempts = examples.parts.iter();
    attempts.find(|attempt| attempt.task.part == part || attempt.judged.fault().is_some())
}

/// What speaks against part 1 in this run on the input, if anything does.
fn doubt_about_part_1(run: &DayRun) -> Option<String> {
    let no_answer = || "gave no answer on the input".to_owned();
    let Some(Attempt { judged, .. }) = run.part(Part::One) else { return Some(no_answer()) };
    let Some(answer) = judged.plausible_answer().map(trim_answer) else {
        let failure = judged.fault().map(|fault| format!("failed on the input: {fault}"));
        return Some(failure.unwrap_or_else(no_answer));
    };
    let is_confirmed = matches!(judged.verdict, Verdict::Correct(_));
    let is_doubtful = !is_confirmed && rules::is_doubtful(answer);
    is_doubtful.then(|| format!("gave {}, which does not look like an answer", quoted(answer)))
}

/// The answer that `run` has for `part`. It is an error if there is none.
fn computed_proposal(run: &DayRun, part: Part) -> Result<Proposal> {
    let attempt = run.part(part).ok_or_else(|| anyhow!("this day has no part {part}"))?;
    if let Verdict::Failed(failure) = &attempt.judged.verdict {
        return Err(failure.clone().into());
    }
    let Some(answer) = &attempt.judged.answer else { bail!("part {part} is unsolved") };
    let guess = Guess { part, answer: trim_answer(answer).to_owned() };
    let computed_part1 = run.part(Part::One).and_then(|attempt| attempt.judged.answer.clone());
    Ok(Proposal { guess, origin: Origin::Computed, computed_part1 })
}
