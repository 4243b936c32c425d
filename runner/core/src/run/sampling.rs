//! Which runs are sampled, and against which others.

use anyhow::Result;
use common::harness::{format_cause, note};

use super::{Attempt, LinkedDay};
use crate::timing::{Measured, Plan, Role, measure};
use crate::worker::{PlainRun, Program, Step};

impl LinkedDay<'_> {
    /// Samples the run that made these attempts: in turn with the baseline, if there is one, or else
    /// with the run that made the `defaults`, if these are an alternative's.
    pub(super) fn sample(
        &self,
        attempts: &mut [Attempt],
        baseline: Option<&Program>,
        defaults: Option<&[Attempt]>,
    ) -> Result<Measured> {
        let own = self.plan(attempts, "when run again");
        let other = match baseline {
            Some(baseline) => self.in_baseline(baseline, &own),
            None => defaults.map(|defaults| self.plan(defaults, "in the default")),
        };
        let measured = measure(own, other)?;
        attempts.iter_mut().for_each(|attempt| attempt.take_samples(&measured));
        Ok(measured)
    }

    /// The run that made these attempts. A part that has failed is left out, since it may have hung.
    fn plan(&self, attempts: &[Attempt], context: &'static str) -> Plan<'_> {
        let mut steps = vec![(Step::Parse, Role::Timed(String::new()))];
        for attempt in attempts.iter().filter(|attempt| !attempt.has_failed()) {
            let timed = Role::Timed(attempt.answer.clone());
            let role = if attempt.may_be_right() { timed } else { Role::Prelude };
            steps.push((Step::Solve(attempt.task.clone()), role));
            steps.extend(attempt.stand_in.clone().map(|task| (Step::Solve(task), Role::Prelude)));
        }
        Plan { program: &self.program, problems: &self.problems, steps, context }
    }

    /// As much of the plan as the baseline can do. `None` if it cannot even parse.
    fn in_baseline<'a>(&'a self, program: &'a Program, own: &Plan) -> Option<Plan<'a>> {
        let mut plain = PlainRun::new(program, &self.problems).muted();
        let mut steps = Vec::new();
        for (step, role) in own.needed_steps() {
            let done = match step {
                Step::Parse => plain.parse().map(drop),
                Step::Solve(task) => plain.solve(task).0.into_answer(task.part).map(drop),
            };
            match done {
                Ok(()) => steps.push((step.clone(), role.clone())),
                Err(_) if *role == Role::Prelude => {}
                Err(error) => {
                    let name = self.request.entry.name;
                    let reason = format_cause(&error);
                    note(format!("{name} {step}: not compared with the baseline: {reason}"));
                }
            }
            if steps.is_empty() {
                return None;
            }
        }
        Some(Plan { program, problems: &self.problems, steps, context: "in the baseline" })
    }
}
