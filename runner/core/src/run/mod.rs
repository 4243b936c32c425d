//! Takes one day through its steps: has each one run, judges it, and has it timed.

mod approval;
mod verdict;

use std::slice;
use std::time::Duration;

use anyhow::Result;
use common::Part;
use common::harness::{Outcome, Problem, Request, Source, describe};
use itertools::Itertools;

use crate::store::{KnownAnswer, Record};
use crate::timing::{Method, TimedStep};
use crate::worker::{Program, Step, Worker};
pub use verdict::{Attempt, DayRun, PartRun, Verdict};

/// A day with its input read.
pub struct Day<'a> {
    pub request: &'a Request<'a>,
    program: &'a Program,
    method: &'a Method,
    /// There are two if each part has an example of its own.
    problems: Vec<Problem<'a>>,
}

type Show<'a> = &'a mut dyn FnMut(&DayRun) -> Result<()>;

impl<'a> Day<'a> {
    pub fn read(request: &'a Request, program: &'a Program, method: &'a Method) -> Result<Self> {
        Ok(Self { request, program, method, problems: request.problems()? })
    }

    pub fn answer(&self, part: Part) -> Outcome {
        Worker::new(self.program, &self.problems[0]).solve(&Step::Part(part)).0
    }

    /// Fills in `run`, and shows it after each step. A part's failure is no error, but a result.
    pub fn run(&self, compare: bool, run: &mut DayRun, show: Show) -> Result<()> {
        let record = match &self.request.source {
            Source::File(input) => Record::read(input)?,
            _ => Record::default(),
        };
        let mut workers =
            self.problems.iter().map(|it| Worker::new(self.program, it)).collect_vec();
        let first = workers.iter_mut().map(Worker::parse).sum::<Result<Duration>>()?;
        let parse = TimedStep { problems: &self.problems, step: &Step::Parse, answer: None };
        run.parse = Some(parse.time(self.method, self.program, first)?);
        show(run)?;

        for (problem, worker) in self.problems.iter().zip(&mut workers) {
            let names = if compare { worker.alternatives()? } else { Vec::new() };
            for &part in &problem.parts {
                let declared = problem.declared(part).map(KnownAnswer::from);
                let known = declared.or(record.known(part)).filter(|_| !self.request.changes(part));
                let mut attempt = |step, known| self.attempt(worker, &step, known);
                let Some(default) = attempt(Step::Part(part), known.clone()) else { continue };
                // If the default is wrong, the known answer tells which alternative is right.
                let expected =
                    known.or(default.may_be_right().then(|| default.answer.as_str().into()));
                let index = run.parts.len();
                run.parts.push(PartRun { part, default, alternatives: Vec::new() });
                show(run)?;
                for name in names.iter().cloned() {
                    let attempt = attempt(Step::Alternative(part, name.clone()), expected.clone());
                    run.parts[index].alternatives.extend(attempt.map(|attempt| (name, attempt)));
                    show(run)?;
                }
            }
        }
        Ok(())
    }

    fn attempt(
        &self,
        worker: &mut Worker,
        step: &Step,
        known: Option<KnownAnswer>,
    ) -> Option<Attempt> {
        let (outcome, first) = worker.solve(step);
        let mut attempt = Attempt::judge(outcome, known)?;
        if attempt.may_be_right() {
            let problems = slice::from_ref(worker.problem);
            let timed = TimedStep { problems, step, answer: Some(&attempt.answer) };
            match timed.time(self.method, self.program, first) {
                Ok(timing) => attempt.timing = Some(timing),
                Err(error) => attempt.verdict = Verdict::Failed(describe(&error)),
            }
        }
        Some(attempt)
    }
}
