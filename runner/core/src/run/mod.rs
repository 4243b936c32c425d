//! Takes one day through its steps: has each one run, judges it, and has it timed.

mod sampling;
mod verdict;

use std::slice;
use std::time::Duration;

use anyhow::Result;
use common::Part;
use common::harness::{Outcome, Problem, Request, Source, check_examples, note};

use crate::store::{KnownAnswer, Record};
use crate::timing::Timing;
use crate::worker::{PlainRun, Program, Task};
pub use verdict::{Attempt, DayRun, Verdict};

pub struct Options {
    pub timeout: Option<Duration>,
    /// By `--bench` or `--versus`.
    pub is_sampled: bool,
    pub versus: bool,
    pub compare: bool,
    pub save: bool,
}

/// A day of this executable, with its input read.
pub struct LinkedDay<'a> {
    pub request: &'a Request<'a>,
    program: Program,
    /// There are two if each part has an example of its own.
    problems: Vec<Problem<'a>>,
}

impl<'a> LinkedDay<'a> {
    pub fn read(request: &'a Request, program: Program) -> Result<Self> {
        Ok(Self { request, program, problems: request.problems()? })
    }

    /// What a plain run of both parts gives for `part`, whichever parts were asked for.
    pub fn answer(&self, part: Part) -> Outcome {
        self.solve_last(&self.problems, &Part::BOTH[..part as usize])
    }

    /// How many examples give their answer to `part`, each in a worker of its own.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        check_examples(self.request.entry, part, |example| {
            self.solve_last(slice::from_ref(example), &example.parts)
        })
    }

    fn solve_last(&self, problems: &[Problem], parts: &[Part]) -> Outcome {
        let mut plain = PlainRun::new(&self.program, problems);
        parts.iter().fold(Outcome::Absent, |_, &part| plain.solve(&part.into()).0)
    }

    /// Fills in `run`, and shows it after each step whose result nothing can change any more. A
    /// part's failure is no error, but a result.
    pub fn run(
        &self,
        options: &Options,
        baseline: Option<&Program>,
        run: &mut DayRun,
        mut show: impl FnMut(&DayRun) -> Result<()>,
    ) -> Result<()> {
        let record = match &self.request.source {
            Source::File(input) => Record::read(input)?,
            _ => Record::default(),
        };
        let mut plain = PlainRun::new(&self.program, &self.problems);
        run.parse = Some(Timing::once(plain.parse()?));
        let alternatives = if options.compare { plain.alternatives()? } else { Vec::new() };
        if options.compare && alternatives.is_empty() {
            note(format_args!("{} has no alternative to compare.", self.request.entry.name));
        }
        for &part in self.problems.iter().flat_map(|problem| &problem.parts) {
            if !options.is_sampled && alternatives.is_empty() {
                show(run)?;
            }
            let result = plain.solve(&part.into());
            if !matches!(result.0, Outcome::Absent) {
                let known = self.known_answers(&record, part);
                run.parts.push(Attempt::judge(part.into(), result, &known));
            }
        }
        run.peak_bytes = plain.peak_bytes;
        // Only one run at a time holds the day's memory.
        drop(plain);
        if options.is_sampled {
            let measured = self.sample(&mut run.parts, baseline, None)?;
            run.parse = Some(measured.timings[0].1);
            run.versus = measured.whole.filter(|_| run.faults().is_empty());
        }
        for name in alternatives {
            let mut attempts = self.run_alternative(&name, &record, &run.parts);
            if options.is_sampled && attempts.iter().any(Attempt::may_be_right) {
                self.sample(&mut attempts, baseline, Some(&run.parts))?;
            }
            for (default, attempt) in run.parts.iter_mut().zip(attempts) {
                default.alternatives.push(attempt);
            }
        }
        Ok(())
    }

    /// A plain run of its own, in which the default stands in for a part 1 that it declines.
    fn run_alternative(&self, name: &str, record: &Record, defaults: &[Attempt]) -> Vec<Attempt> {
        let mut plain = PlainRun::new(&self.program, &self.problems);
        let mut attempts = Vec::new();
        for (index, default) in defaults.iter().enumerate() {
            let task = Task { part: default.task.part, alternative: Some(name.to_owned()) };
            // If the default is wrong, the known answer tells which alternative is right.
            let mut known = self.known_answers(record, task.part);
            known.extend(default.may_be_right().then(|| KnownAnswer::unstored(&default.answer)));
            let mut attempt = Attempt::judge(task.clone(), plain.solve(&task), &known);
            let declines = matches!(attempt.verdict, Verdict::Unsolved { .. });
            if declines && index + 1 < defaults.len() && !default.has_failed() {
                plain.silently(|plain| plain.solve(&default.task));
                attempt.stand_in = Some(default.task.clone());
            }
            attempts.push(attempt);
        }
        attempts
    }

    /// The example's answer, or else the stored ones. None holds if a flag changes the question.
    fn known_answers(&self, record: &Record, part: Part) -> Vec<KnownAnswer> {
        if self.request.changes(part) {
            return Vec::new();
        }
        let problem = self.problems.iter().find(|problem| problem.parts.contains(&part));
        let declared = problem.and_then(|problem| problem.declared(part));
        declared.map_or_else(|| record.known(part), |answer| vec![KnownAnswer::unstored(answer)])
    }
}
