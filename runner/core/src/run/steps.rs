//! Runs all of a day's steps for a report: the parse, the parts, and then any alternatives.

use anyhow::Result;
use common::Part;
use common::harness::{Outcome, Source, note};

use super::day_run::DayRun;
use super::linked_day::LinkedDay;
use super::options::Options;
use super::verdict::{Attempt, Verdict};
use crate::record::{KnownAnswer, StoredRecord};
use crate::timing::Timing;
use crate::worker::{PlainRun, Program, Task};

impl LinkedDay<'_> {
    /// Runs the day as `options` ask, and puts the results in `run`. It calls `show` between steps,
    /// but only if no later step can change the results so far.
    ///
    /// A part that fails is a result like any other. An error means that the day as a whole cannot be
    /// run, as when its parse fails or its recorded answers are damaged.
    pub fn run(
        &self,
        options: &Options,
        baseline: Option<&Program>,
        run: &mut DayRun,
        mut show: impl FnMut(&DayRun) -> Result<()>,
    ) -> Result<()> {
        let record = match &self.request.source {
            Source::File(input) => StoredRecord::read(input)?,
            Source::Example | Source::Stdin => StoredRecord::default(),
        };
        let is_sampled = options.measurement.is_sampled();

        let mut plain_run = PlainRun::new(&self.program, &self.problems);
        run.parse = Some(Timing::once(plain_run.parse()?));
        let mut alternatives = Vec::new();
        if options.compare {
            alternatives = plain_run.alternatives()?;
            if alternatives.is_empty() {
                note(format_args!("{} has no alternative to compare.", self.request.entry.name));
            }
        }
        let is_each_result_final = !is_sampled && alternatives.is_empty();
        for &part in self.problems.iter().flat_map(|problem| &problem.parts) {
            if is_each_result_final {
                show(run)?;
            }
            let task = Task::by_default(part);
            let outcome = plain_run.solve(&task);
            if !matches!(outcome.value, Outcome::Absent) {
                run.parts.push(Attempt::judge(task, outcome, &self.known_answers(&record, part)));
            }
        }
        run.peak_bytes = plain_run.peak_bytes();
        // The worker is ended before others start, so that only one holds the day's memory.
        drop(plain_run);

        if is_sampled {
            self.sample_default(run, baseline)?;
        }
        for name in alternatives {
            let mut attempts = self.run_alternative(&name, &record, &run.parts);
            if is_sampled && attempts.iter().any(Attempt::may_be_right) {
                self.sample_alternative(&mut attempts, &run.parts, baseline)?;
            }
            for (default, attempt) in run.parts.iter_mut().zip(attempts) {
                default.alternatives.push(attempt);
            }
        }
        Ok(())
    }

    /// Runs the alternative called `name` on each part that `defaults` has, and judges its answers.
    /// It gets a plain run of its own, so that it shares no cache with the default algorithm.
    fn run_alternative(
        &self,
        name: &str,
        record: &StoredRecord,
        defaults: &[Attempt],
    ) -> Vec<Attempt> {
        let mut plain_run = PlainRun::new(&self.program, &self.problems);
        let mut attempts = Vec::new();
        for (index, default) in defaults.iter().enumerate() {
            let task = Task::by_alternative(default.task.part, name);
            // The default's answer comes last, so it only judges where no other answer can.
            let mut known = self.known_answers(record, task.part);
            if default.may_be_right() {
                known.push(KnownAnswer::unstored(&default.answer));
            }
            let outcome = plain_run.solve(&task);
            let mut attempt = Attempt::judge(task, outcome, &known);

            // Part 2 may need what part 1 leaves behind, so the default solves a declined part 1.
            let is_declined = matches!(attempt.verdict, Verdict::Unsolved { .. });
            let has_later_part = index + 1 < defaults.len();
            if is_declined && has_later_part && !default.has_failed() {
                plain_run.silently(|plain_run| plain_run.solve(&default.task));
                attempt.fallback = Some(default.task.clone());
            }
            attempts.push(attempt);
        }
        attempts
    }

    /// The answers to judge `part` by: the one that the example declares, or else the stored ones.
    /// There are none if one of the day's flags changes the question.
    fn known_answers(&self, record: &StoredRecord, part: Part) -> Vec<KnownAnswer> {
        if self.request.changes(part) {
            return Vec::new();
        }
        let problem = self.problems.iter().find(|problem| problem.parts.contains(&part));
        match problem.and_then(|problem| problem.declared(part)) {
            Some(answer) => vec![KnownAnswer::unstored(answer)],
            None => record.known(part),
        }
    }
}
