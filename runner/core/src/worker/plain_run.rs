//! The unit that every command is built from: the parse, and then the parts in order, in one
//! process.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::harness::{Outcome, Problem};

use super::display::StepDisplay;
use super::process::{Process, Program};
use super::wire::{Message, Order, SENSELESS, Step, Task};

pub struct PlainRun<'a> {
    program: &'a Program,
    /// There are two if each part has an example of its own.
    problems: &'a [Problem<'a>],
    /// For each problem, a worker that has parsed it. If a step ends one, the next gets a new one.
    workers: Vec<Option<Process>>,
    /// Drop what the day prints?
    is_muted: bool,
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

    pub fn silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_muted = std::mem::replace(&mut self.is_muted, true);
        let result = work(self);
        self.is_muted = was_muted;
        result
    }

    /// With two problems, their times are added.
    pub fn parse(&mut self) -> Result<Duration> {
        (0..self.problems.len()).map(|index| self.parse_one(index)).sum()
    }

    /// The end of the worker is the part's failure.
    pub fn solve(&mut self, task: &Task) -> (Outcome, Duration) {
        let step = Step::Solve(task.clone());
        let message = self.ask(self.index_of(task), &Order::Run(step.clone()), &step);
        let done = message.and_then(Message::into_done);
        done.unwrap_or_else(|error| (Outcome::Failed(error), Duration::ZERO))
    }

    /// The time of a step's repeats, if every one gives the step's answer.
    pub fn repeat(&mut self, order: &Order, step: &Step) -> Option<Duration> {
        let indexes = match step {
            Step::Parse => (0..self.problems.len()).collect(),
            Step::Solve(task) => vec![self.index_of(task)],
        };
        indexes.into_iter().map(|index| time_of(self.ask(index, order, step).ok()?).ok()).sum()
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

    fn parse_one(&mut self, index: usize) -> Result<Duration> {
        let Problem { entry, question, .. } = &self.problems[index];
        if self.workers[index].is_none() {
            let worker = Process::start(self.program, entry, question)?;
            self.workers[index] =
                Some(worker.context(format!("the baseline has no {}", entry.name))?);
        }
        let message = self.ask(index, &Order::Run(Step::Parse), &Step::Parse);
        let time = time_of(message.map_err(|cause| anyhow!("the parse {cause:#}"))?);
        time.inspect_err(|_| self.workers[index] = None)
    }

    /// A new worker parses first, and in silence, so that what a parse prints is shown only once.
    fn ask(&mut self, index: usize, order: &Order, step: &Step) -> Result<Message> {
        let Some(mut worker) = self.workers[index].take() else {
            self.silently(|run| run.parse_one(index))?;
            return self.ask(index, order, step);
        };
        let mut display = StepDisplay::new(self.problems[0].entry, step, self.is_muted);
        let message = worker.ask(order, &mut display);
        self.peak_bytes = self.peak_bytes.zip(worker.peak_bytes()).map(|(old, new)| old.max(new));
        self.workers[index] = (message.is_ok() && !worker.has_ended).then_some(worker);
        message
    }
}

/// Of a parse or of repeats.
fn time_of(message: Message) -> Result<Duration> {
    match message.into_done()? {
        (Outcome::Unsolved(reason), _) => bail!(reason),
        (Outcome::Failed(error), _) => Err(error),
        (_, time) => Ok(time),
    }
}
