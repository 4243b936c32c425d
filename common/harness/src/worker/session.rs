//! Carries out the runner's orders inside a worker, by calling the day's code and timing it.

use std::time::Duration;

use anyhow::{Context, Result};

use super::protocol::{Message, Order, Repeats};
use super::step::{Step, Task};
use super::stopwatch::time_repeats;
use crate::day::Entry;
use crate::output::{Failure, UsageError};
use crate::record::is_same_answer;
use crate::solving::{Outcome, Parsed, PuzzleInput, Timed};

/// A day and an input, and what a worker has done with them so far.
pub struct Session<'a> {
    entry: &'a Entry,
    input: &'a PuzzleInput,
    /// This is `None` until the input has parsed.
    parsed: Option<Parsed<'a>>,
    /// The tasks that have been run on that parse, in order.
    finished: Vec<FinishedTask>,
}

struct FinishedTask {
    task: Task,
    /// This is `None` if the task failed or is unsolved.
    answer: Option<String>,
}

impl<'a> Session<'a> {
    pub fn new(entry: &'a Entry, input: &'a PuzzleInput) -> Self {
        Self { entry, input, parsed: None, finished: Vec::new() }
    }

    /// Carries out an order, and gives the reply. A failure of the day's own is part of the reply.
    ///
    /// The runner must have the input parsed, with success, before it orders a task to be solved.
    /// Breaking that rule is the only error.
    pub fn execute(&mut self, order: Order) -> Result<Message> {
        Ok(match order {
            Order::Run(Step::Parse) => self.parse(),
            Order::Run(Step::Solve(task)) => self.solve(task)?,
            Order::Repeat(step, repeats) => {
                Message::Repeated(self.repeat(&step, repeats).map(nanoseconds))
            }
        })
    }

    fn parse(&mut self) -> Message {
        match Parsed::batch(self.entry, self.input, 1) {
            Ok(Timed { value: mut batch, time }) => {
                self.parsed = batch.pop();
                Message::Parsed(nanoseconds(time))
            }
            Err(error) if error.is::<UsageError>() => Message::BadFlag(error.to_string()),
            Err(error) => Message::ParseFailed(Failure::of(&error)),
        }
    }

    /// Runs a task on the parsed input, and keeps its answer to check repeats against.
    fn solve(&mut self, task: Task) -> Result<Message> {
        let parsed = self.parsed.as_ref().context("nothing is parsed")?;
        let outcome = parsed.solve(task.algorithm(), task.part);
        let answer = match &outcome.value {
            Outcome::Answer(answer) => Some(answer.clone()),
            _ => None,
        };
        self.finished.push(FinishedTask { task, answer });
        Ok(Message::Solved(outcome.value, nanoseconds(outcome.time)))
    }

    /// The median time of a step that has been run. Gives `None` if a repeat fails or gives another
    /// answer.
    fn repeat(&self, step: &Step, repeats: Repeats) -> Option<Duration> {
        let parse = |count| Parsed::batch(self.entry, self.input, count).ok();
        let Step::Solve(task) = step else { return time_repeats(|count| Some(parse(count)?.time)) };
        let index = self.finished.iter().position(|finished| finished.task == *task)?;
        let first_run = &self.finished[index];
        if repeats == Repeats::InPlace {
            let parsed = self.parsed.as_ref()?;
            return time_repeats(|count| self.time_again(first_run, &vec![parsed; count]));
        }
        time_repeats(|count| {
            let parses = parse(count)?;
            let batch: Vec<&Parsed> = parses.value.iter().collect();
            for FinishedTask { task, .. } in &self.finished[..index] {
                // An earlier step may have failed in its first run too.
                drop(Parsed::run_each(self.entry, &batch, task.algorithm(), task.part));
            }
            self.time_again(first_run, &batch)
        })
    }

    /// Runs a finished task on each of `batch`, and gives the time in all. Gives `None` if a repeat
    /// fails or gives another answer.
    fn time_again(&self, first_run: &FinishedTask, batch: &[&Parsed<'a>]) -> Option<Duration> {
        let task = &first_run.task;
        let repeats = Parsed::run_each(self.entry, batch, task.algorithm(), task.part).ok()?;
        let is_reproduced = repeats.value.iter().all(|repeat| first_run.is_reproduced_by(repeat));
        is_reproduced.then_some(repeats.time)
    }
}

impl FinishedTask {
    /// Does the result of a repeat have the same answer as this first run, or none if it had none?
    fn is_reproduced_by(&self, repeat: &Result<String>) -> bool {
        match (&self.answer, repeat) {
            (Some(first), Ok(again)) => is_same_answer(first, again),
            (Some(_), Err(_)) | (None, Ok(_)) => false,
            (None, Err(_)) => true,
        }
    }
}

fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

#[test]
fn a_repeat_must_give_the_same_answer_but_for_spaces_at_the_ends_of_its_lines() {
    let task = Task::by_default(crate::day::Part::One);
    let first_run = FinishedTask { task, answer: Some("# #\n#  \n###".into()) };
    assert!(first_run.is_reproduced_by(&Ok("# #\n#\n###\n\n".into())));
    assert!(!first_run.is_reproduced_by(&Ok("# #\n  #\n###".into())));
    assert!(!first_run.is_reproduced_by(&Err(anyhow::anyhow!("not yet"))));
}
