//! A plain run: the parse, and then the parts in order, in one worker. Every command that runs a day
//! is built from plain runs.

use std::mem;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::harness::{Outcome, Problem};

use super::display::{Printing, StepDisplay};
use super::process::Process;
use super::program::Program;
use super::step::{Step, Task};
use super::stopwatch::Timed;
use super::wire::{Message, Order, UNEXPECTED_MESSAGE};

/// Has a day's steps run, one at a time. If a step ends its worker, the next step gets a new one.
pub struct PlainRun<'a> {
    program: &'a Program,
    /// There is one problem, or two if each part has an example of its own.
    problems: &'a [Problem<'a>],
    /// For each problem, the worker that has parsed it, if that is still alive.
    workers: Vec<Option<Process>>,
    printing: Printing,
    /// This starts at zero, and stays `None` once the memory of any step could not be read.
    peak_bytes: Option<u64>,
}

impl<'a> PlainRun<'a> {
    /// A run that shows what the day prints. No worker starts until the first step.
    pub fn new(program: &'a Program, problems: &'a [Problem]) -> Self {
        let workers = problems.iter().map(|_| None).collect();
        Self { program, problems, workers, printing: Printing::Shown, peak_bytes: Some(0) }
    }

    /// A run that drops what the day prints.
    pub fn silent(program: &'a Program, problems: &'a [Problem]) -> Self {
        Self { printing: Printing::Dropped, ..Self::new(program, problems) }
    }

    /// Calls `work`, and drops what the day prints meanwhile.
    pub fn silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = mem::replace(&mut self.printing, Printing::Dropped);
        let result = work(self);
        self.printing = before;
        result
    }

    /// Parses each problem, and gives the sum of the times.
    pub fn parse(&mut self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for index in 0..self.problems.len() {
            total += self.parse_problem(index)?;
        }
        Ok(total)
    }

    /// Solves a task, after a parse if there has been none. If the worker ends or runs out of time,
    /// the outcome is a failure.
    pub fn solve(&mut self, task: &Task) -> Timed<Outcome> {
        let step = Step::Solve(task.clone());
        let reply = self.ask(self.problem_index(task), &Order::Run(step.clone()), &step);
        match reply.and_then(Message::into_outcome) {
            Ok(outcome) => outcome,
            Err(error) => Timed { value: Outcome::Failed(error), time: Duration::ZERO },
        }
    }

    /// Repeats `step`, which must be the latest one, each time after fresh runs of the steps before
    /// it. Gives the median time, or `None` if a repeat fails or gives another answer.
    pub fn repeat_afresh(&mut self, step: &Step) -> Option<Duration> {
        let indexes = match step {
            Step::Parse => (0..self.problems.len()).collect(),
            Step::Solve(task) => vec![self.problem_index(task)],
        };
        let mut total = Duration::ZERO;
        for index in indexes {
            let reply = self.ask(index, &Order::RepeatAfresh, step);
            total += reply.and_then(Message::into_time).ok()?;
        }
        Some(total)
    }

    /// Repeats a task that has been solved, always on the parse that it was solved on. Gives the
    /// median time, or `None` if a repeat fails or gives another answer.
    pub fn repeat_in_place(&mut self, task: &Task) -> Option<Duration> {
        let order = Order::RepeatInPlace(task.clone());
        let reply = self.ask(self.problem_index(task), &order, &Step::Solve(task.clone()));
        reply.and_then(Message::into_time).ok()
    }

    /// Asks for the names of the day's alternative algorithms.
    pub fn alternatives(&mut self) -> Result<Vec<String>> {
        match self.ask(0, &Order::ListAlternatives, &Step::Parse)? {
            Message::Alternatives(names) => Ok(names),
            _ => bail!(UNEXPECTED_MESSAGE),
        }
    }

    /// The most memory that a worker of this run has held, if that was known after every step.
    pub fn peak_bytes(&self) -> Option<u64> {
        self.peak_bytes
    }

    /// The index of the problem that `task` is solved on.
    fn problem_index(&self, task: &Task) -> usize {
        self.problems.iter().position(|problem| problem.parts.contains(&task.part)).unwrap_or(0)
    }

    /// Has the problem at `index` parsed, and starts a worker for it if it has none.
    fn parse_problem(&mut self, index: usize) -> Result<Duration> {
        let Problem { entry, question, .. } = &self.problems[index];
        if self.workers[index].is_none() {
            let worker = Process::start(self.program, entry, question)?;
            let worker = worker.with_context(|| format!("the baseline has no {}", entry.name))?;
            self.workers[index] = Some(worker);
        }
        let reply = self.ask(index, &Order::Run(Step::Parse), &Step::Parse);
        let time = reply.map_err(|error| anyhow!("the parse {error:#}"))?.into_time();
        if time.is_err() {
            self.workers[index] = None;
        }
        time
    }

    /// Gives an order to the worker of the problem at `index`, and shows `step` as running until the
    /// reply comes. If there is no worker, a new one parses the problem first.
    fn ask(&mut self, index: usize, order: &Order, step: &Step) -> Result<Message> {
        let Some(mut worker) = self.workers[index].take() else {
            // This parse is silent, so that what a parse prints is shown only once.
            self.silently(|run| run.parse_problem(index))?;
            return self.ask(index, order, step);
        };
        let mut display = StepDisplay::new(self.problems[index].entry, step, self.printing);
        let reply = worker.ask(order, &mut display);
        self.peak_bytes = match (self.peak_bytes, worker.peak_bytes()) {
            (Some(before), Some(now)) => Some(before.max(now)),
            _ => None,
        };
        if reply.is_ok() && !worker.has_ended() {
            self.workers[index] = Some(worker);
        } else {
            // The worker is killed before the display puts the terminal back, or the day could
            // change the terminal again.
            drop(worker);
        }
        reply
    }
}
