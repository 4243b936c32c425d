//! The unit that every command is built from: the parse, and then the parts in order, in one
//! process.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::harness::{Outcome, Problem};

use super::display::StepDisplay;
use super::process::{Process, Program, Unread};
use super::wire::{Message, Order, SENSELESS, Step, Task};

pub struct PlainRun<'a> {
    program: &'a Program,
    /// There are two if each part has an example of its own.
    problems: &'a [Problem<'a>],
    /// For each problem, a worker that has parsed it. If a step ends one, the next gets a new one.
    workers: Vec<Option<Process>>,
    /// Drop what the day prints?
    pub is_muted: bool,
    /// The most memory that a worker has held, if that is known of every step.
    pub peak_bytes: Option<u64>,
}

impl<'a> PlainRun<'a> {
    pub fn new(program: &'a Program, problems: &'a [Problem]) -> Self {
        let workers = problems.iter().map(|_| None).collect();
        Self { program, problems, workers, is_muted: false, peak_bytes: Some(0) }
    }

    pub fn muted(self) -> Self {
        Self { is_muted: true, ..self }
    }

    /// With two problems, their times are added.
    pub fn parse(&mut self) -> Result<Duration> {
        (0..self.problems.len()).map(|index| self.parse_one(index, self.is_muted)).sum()
    }

    /// The end of the worker is the part's failure.
    pub fn solve(&mut self, task: &Task) -> (Outcome, Duration) {
        let step = Step::Solve(task.clone());
        let outcome = match self.ask(self.index_of(task), &Order::Run(step.clone()), &step) {
            Ok(Message::Done(outcome, time)) => return (outcome, time),
            Ok(_) => Outcome::Failed(anyhow!(SENSELESS)),
            Err(error) if error.is::<Unread>() => Outcome::Unsolved(error.to_string()),
            Err(error) => Outcome::Failed(error),
        };
        (outcome, Duration::ZERO)
    }

    /// The time of a step's repeats, if every one gives the step's answer.
    pub fn repeat(&mut self, order: &Order, step: &Step) -> Option<Duration> {
        let indexes = match step {
            Step::Parse => (0..self.problems.len()).collect(),
            Step::Solve(task) => vec![self.index_of(task)],
        };
        indexes.into_iter().map(|index| self.ask(index, order, step).ok()?.into_time().ok()).sum()
    }

    pub fn alternatives(&mut self) -> Result<Vec<String>> {
        match self.ask(0, &Order::NameAlternatives, &Step::Parse)? {
            Message::Alternatives(names) => Ok(names),
            _ => bail!(SENSELESS),
        }
    }

    fn index_of(&self, task: &Task) -> usize {
        self.problems.iter().position(|problem| problem.parts.contains(&task.part)).unwrap_or(0)
    }

    fn parse_one(&mut self, index: usize, is_muted: bool) -> Result<Duration> {
        let Problem { entry, question, .. } = &self.problems[index];
        let mut worker = match self.workers[index].take() {
            Some(worker) => worker,
            None => Process::start(self.program, entry, Some(question))?
                .with_context(|| format!("the baseline has no {}", entry.name))?,
        };
        let message = self.order(&mut worker, &Order::Run(Step::Parse), &Step::Parse, is_muted);
        let time = message.map_err(|cause| anyhow!("the parse {cause:#}"))?.into_time()?;
        self.workers[index] = Some(worker);
        Ok(time)
    }

    /// A new worker parses first, and in silence, so that what a parse prints is shown only once.
    fn ask(&mut self, index: usize, order: &Order, step: &Step) -> Result<Message> {
        let Some(mut worker) = self.workers[index].take() else {
            self.parse_one(index, true)?;
            return self.ask(index, order, step);
        };
        let message = self.order(&mut worker, order, step, self.is_muted)?;
        self.workers[index] = Some(worker);
        Ok(message)
    }

    fn order(
        &mut self,
        worker: &mut Process,
        order: &Order,
        step: &Step,
        is_muted: bool,
    ) -> Result<Message> {
        worker.is_muted = is_muted;
        let message = worker.ask(order, &mut StepDisplay::new(self.problems[0].entry, step));
        self.peak_bytes = self.peak_bytes.zip(worker.peak_bytes()).map(|(old, new)| old.max(new));
        message
    }
}
