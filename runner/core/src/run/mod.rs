//! Takes one day through its steps: has each one run, judges it, and times it.

mod known;
pub mod verdict;

use std::time::Duration;

use anyhow::Result;
use common::harness::{BadFlag, Outcome, Problem, Request, describe};
use common::{Entry, Part};

use crate::run::known::Known;
use crate::run::verdict::{Attempt, DayRun, Expected, PartRun, Verdict};
use crate::timing::Timing;
use crate::timing::measure::Method;
use crate::timing::sample::Subject;
use crate::worker::{Program, Session, Step, Watch};

/// How a day is run.
pub struct Run<'a> {
    pub program: &'a Program,
    pub method: Method<'a>,
    pub compare: bool,
}

impl Run<'_> {
    /// Calls `show` after each step. Only its errors and a bad command line are errors: whatever
    /// else goes wrong is part of the result.
    pub fn day<'a>(
        &self,
        request: &'a Request,
        mut show: impl FnMut(&DayRun) -> Result<()>,
    ) -> Result<DayRun<'a>> {
        let entry = request.entry;
        let unusable = |error: anyhow::Error| match error.is::<BadFlag>() {
            true => Err(error),
            false => Ok(DayRun::new(request, Err(describe(&error)))),
        };
        let read = request.problems().and_then(|problems| Ok((problems, Known::read(request)?)));
        let (problems, known) = match read {
            Ok(read) => read,
            Err(error) => return unusable(error),
        };
        let mut sessions: Vec<_> =
            problems.iter().map(|it| Session::new(self.program, entry, &it.question)).collect();
        let mut day = match self.parse(entry, &problems, &mut sessions) {
            Ok(timing) => DayRun::new(request, Ok(timing)),
            Err(error) => return unusable(error),
        };
        show(&day)?;

        for (problem, session) in problems.iter().zip(&mut sessions) {
            for &part in &problem.parts {
                let mut solver = Solver { run: self, entry, problem, session };
                solver.part(part, known.answer(problem, part), &mut day, &mut show)?;
            }
        }
        Ok(day)
    }

    fn parse(
        &self,
        entry: &Entry,
        problems: &[Problem],
        sessions: &mut [Session],
    ) -> Result<Timing> {
        let (step, mut first) = (&Step::Parse, Duration::ZERO);
        let mut watch = Watch::new(entry, step);
        for session in sessions {
            match session.run(step, &mut watch) {
                (Outcome::Failed(error), _) => return Err(error),
                (_, time) => first += time,
            }
        }
        self.method.time(
            self.program,
            &Subject { entry, problems, step, answer: "" },
            first,
            &mut watch,
        )
    }
}

/// A problem that has been parsed.
struct Solver<'a, 'b> {
    run: &'a Run<'a>,
    entry: &'a Entry,
    problem: &'a Problem<'a>,
    session: &'a mut Session<'b>,
}

impl Solver<'_, '_> {
    fn part(
        &mut self,
        part: Part,
        known: Option<Expected>,
        day: &mut DayRun,
        show: &mut impl FnMut(&DayRun) -> Result<()>,
    ) -> Result<()> {
        let step = Step::Part(part);
        let Some(mut default) = self.attempt(&step, known.as_ref()) else { return Ok(()) };
        let names = match self.run.compare {
            true => self.session.alternatives(&mut Watch::new(self.entry, &step)),
            false => Ok(Vec::new()),
        };
        let names = names.inspect_err(|error| fail(&mut default, error)).unwrap_or_default();
        // If the default is wrong, it is the known answer that tells which alternative is right.
        let own = Expected { answer: default.answer.clone(), file: None };
        let expected = known.or(default.may_be_right().then_some(own));

        let index = day.parts.len();
        day.parts.push(PartRun { part, default, alternatives: Vec::new() });
        show(day)?;
        for name in names {
            let attempt = self.attempt(&Step::Alternative(part, name.clone()), expected.as_ref());
            day.parts[index].alternatives.extend(attempt.map(|attempt| (name, attempt)));
            show(day)?;
        }
        Ok(())
    }

    fn attempt(&mut self, step: &Step, expected: Option<&Expected>) -> Option<Attempt> {
        let mut watch = Watch::new(self.entry, step);
        let (outcome, first) = self.session.run(step, &mut watch);
        let mut attempt = Attempt::judge(outcome, expected)?;
        if attempt.may_be_right() {
            let (entry, problems) = (self.entry, std::slice::from_ref(self.problem));
            let subject = Subject { entry, problems, step, answer: &attempt.answer };
            match self.run.method.time(self.run.program, &subject, first, &mut watch) {
                Ok(timing) => attempt.timing = Some(timing),
                Err(error) => fail(&mut attempt, &error),
            }
        }
        Some(attempt)
    }
}

fn fail(attempt: &mut Attempt, error: &anyhow::Error) {
    (attempt.verdict, attempt.timing) = (Verdict::Failed { error: describe(error) }, None);
}
