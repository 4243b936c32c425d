//! Which runs are sampled, against which others, and what a sample's failure means for a verdict.

use anyhow::{Result, anyhow};
use common::harness::{Outcome, describe, note, printable};

use super::{Attempt, LinkedDay};
use crate::timing::{Failure, Plan, Timing, Versus, measure};
use crate::worker::{PlainRun, Program, Step};

pub enum Method {
    Once,
    Bench,
    /// Against this baseline.
    Versus(Program),
}

impl LinkedDay<'_> {
    /// Times the attempts of one plain run afresh, and gives the parse's time and the whole run's
    /// ratio. An alternative's run comes with the `defaults`, which `--bench` holds it against.
    pub(super) fn sample(
        &self,
        method: &Method,
        attempts: &mut [Attempt],
        defaults: Option<&[Attempt]>,
    ) -> Result<Option<(Timing, Option<Versus>)>> {
        let is_idle = defaults.is_some() && attempts.iter().all(|it| it.timing.is_none());
        if matches!(method, Method::Once) || is_idle {
            return Ok(None);
        }
        let baseline = match method {
            Method::Versus(baseline) => {
                self.try_baseline(baseline, attempts).map(|it| (baseline, it))
            }
            _ => None,
        };
        loop {
            let own = self.plan(&self.program, attempts, attempts, "when run again");
            let other = match (method, &baseline, defaults) {
                (_, Some((program, old)), _) => {
                    Some(self.plan(program, old, attempts, "in the baseline"))
                }
                (Method::Bench, _, Some(it)) => {
                    Some(self.plan(&self.program, it, attempts, "in the default"))
                }
                _ => None,
            };
            match measure(&own, other.as_ref()) {
                Ok(measured) => {
                    for (step, timing) in &measured.steps {
                        timed(attempts, step).into_iter().for_each(|it| it.timing = Some(*timing));
                    }
                    return Ok(Some((measured.steps[0].1, measured.whole)));
                }
                // The other steps are sampled again, without the one that has failed.
                Err(Failure { step, error }) => match timed(attempts, &step) {
                    Some(attempt) => attempt.fail(&error),
                    None => return Err(error),
                },
            }
        }
    }

    /// A run of `attempts`, in which those parts are timed that are timed in `own` too. A part that
    /// has failed is left out, since it may have hung.
    fn plan<'a>(
        &'a self,
        program: &'a Program,
        attempts: &[Attempt],
        own: &[Attempt],
        context: &'static str,
    ) -> Plan<'a> {
        let mut steps = vec![(Step::Parse, None)];
        for attempt in attempts.iter().filter(|attempt| !attempt.has_failed()) {
            let is_wanted =
                own.iter().any(|it| it.task.part == attempt.task.part && it.timing.is_some());
            let answer = (is_wanted && attempt.timing.is_some()).then(|| attempt.answer.clone());
            steps.push((Step::Solve(attempt.task.clone()), answer));
        }
        Plan { program, problems: &self.problems, steps, context }
    }

    /// The same run in the baseline, if it can parse. A part that the baseline cannot do is only
    /// timed. One that it answers differently has failed.
    fn try_baseline(&self, baseline: &Program, attempts: &mut [Attempt]) -> Option<Vec<Attempt>> {
        let not_compared = |step: Step, reason: &anyhow::Error| {
            let reason = describe(reason).replacen("error: ", "", 1);
            let name = self.request.entry.name;
            note(format_args!("{name} {step}: not compared with the baseline: {reason}"));
        };
        let mut plain = PlainRun::new(baseline, &self.problems).muted();
        plain.parse().inspect_err(|error| not_compared(Step::Parse, error)).ok()?;
        let mut old = Vec::new();
        let wanted = attempts.iter().rposition(|it| it.timing.is_some()).map_or(0, |last| last + 1);
        for attempt in attempts[..wanted].iter_mut().filter(|attempt| !attempt.has_failed()) {
            let step = Step::Solve(attempt.task.clone());
            let result = plain.solve(&attempt.task);
            match &result.0 {
                _ if attempt.timing.is_none() => {}
                Outcome::Answer(answer) if *answer == attempt.answer => {}
                Outcome::Answer(answer) => {
                    let [before, after] = [answer, &attempt.answer].map(|it| printable(it));
                    attempt.fail(&anyhow!(
                        "the baseline gives {before}, but today's code gives {after}"
                    ));
                }
                Outcome::Failed(error) => not_compared(step, error),
                _ => not_compared(step, &anyhow!("it has no answer")),
            }
            old.extend(Attempt::judge(attempt.task.clone(), result, &[]));
        }
        Some(old)
    }
}

/// The attempt that has a time for the same part as `step`.
fn timed<'a>(attempts: &'a mut [Attempt], step: &Step) -> Option<&'a mut Attempt> {
    attempts.iter_mut().find(|it| Some(it.task.part) == step.part() && it.timing.is_some())
}
