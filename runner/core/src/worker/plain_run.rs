//! A plain run: the parse, and then the parts in order, in one worker. Every command that runs a day
//! is built from plain runs.

use std::mem;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use harness::output::UsageError;
use harness::solving::{Contender, Outcome, PartResult, Problems, Role, Timed};
use harness::worker::{Message, Order, Purpose, Repeats, Step, Task};

use super::display::{Printing, StepDisplay};
use super::process::{NobodyReads, Process, UNEXPECTED_MESSAGE};
use super::solution::Solution;

/// Has a day's steps run, one at a time. Each problem has a worker of its own, and if a step ends
/// that worker, the next step gets a new one.
pub struct PlainRun<'a> {
    solution: &'a Solution,
    problems: &'a Problems,
    workers: Vec<Worker>,
    purpose: Purpose,
    /// The most memory that a worker has held. It stays `None` once that of any step was not known.
    pub peak_bytes: Option<u64>,
}

/// The state of one problem's worker.
enum Worker {
    NotStarted,
    Alive(Process),
    Ended,
}

impl<'a> PlainRun<'a> {
    /// No worker starts until the first step. What the day prints in a sample is dropped.
    pub fn new(solution: &'a Solution, problems: &'a Problems, purpose: Purpose) -> Self {
        let workers = problems.list.iter().map(|_| Worker::NotStarted).collect();
        Self { solution, problems, workers, purpose, peak_bytes: Some(0) }
    }

    /// Parses each problem that is shown, and gives the sum of the times.
    pub fn parse(&mut self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for index in self.problems.all_shown() {
            let time = self.parse_problem(index);
            total += time.map_err(|error| self.problems.list[index].name_in(error))?;
        }
        Ok(total)
    }

    /// Gives the result of each part, as soon as `contender` has solved it.
    pub fn solve_parts(&mut self, contender: &Contender) -> impl Iterator<Item = PartResult> {
        self.problems.solve(contender, |turn, algorithm| {
            let printing =
                if turn.role == Role::LeadIn { Printing::Dropped } else { Printing::Shown };
            self.solve_problem(turn.text, &Task::new(turn.part, algorithm), printing)
        })
    }

    /// Samples a task: takes those of its turns that are on a shown problem, and gives its own outcome.
    pub fn sample(&mut self, task: &Task) -> Timed<Outcome> {
        let problems = self.problems;
        let outcome = self.solve_problem(problems.shown_for(task.part), task, Printing::Dropped);
        for turn in problems.turns_of(task.part) {
            if turn.role == Role::Checked && problems.all_shown().contains(&turn.text) {
                self.solve_problem(turn.text, task, Printing::Dropped);
            }
        }
        outcome
    }

    /// Repeats a step that has been run. Gives the median time, or `None` if a repeat fails or gives
    /// another answer.
    pub fn repeat(&mut self, step: &Step, repeats: Repeats) -> Option<Duration> {
        let indexes = match step {
            Step::Parse => self.problems.all_shown(),
            Step::Solve(task) => vec![self.problems.shown_for(task.part)],
        };
        let mut total = Duration::ZERO;
        for index in indexes {
            match self.ask(index, &Order::Repeat(step.clone(), repeats), Printing::Dropped) {
                Ok(Message::Repeated(Some(median))) => total += Duration::from_nanos(median),
                _ => return None,
            }
        }
        Some(total)
    }

    /// Starts a worker for the problem at `index`, and has that parsed.
    fn parse_problem(&mut self, index: usize) -> Result<Duration> {
        // What a parse prints is shown only once.
        let is_first =
            matches!(self.workers[index], Worker::NotStarted) && self.purpose == Purpose::Answers;
        let printing = if is_first { Printing::Shown } else { Printing::Dropped };
        let worker = self.solution.start_worker(&self.problems.list[index].input, self.purpose)?;
        self.workers[index] = Worker::Alive(worker);
        let error = match self.ask(index, &Order::Run(Step::Parse), printing) {
            Ok(Message::Parsed(time)) => return Ok(Duration::from_nanos(time)),
            Ok(Message::ParseFailed(failure)) => failure.into(),
            Ok(Message::BadFlag(message)) => UsageError(message).into(),
            Ok(_) => anyhow!(UNEXPECTED_MESSAGE),
            Err(error) => anyhow!("the parse {error:#}"),
        };
        self.workers[index] = Worker::Ended;
        Err(error)
    }

    /// Solves a task on the problem at `index`. If the worker ends or runs out of time, the outcome
    /// is a failure.
    fn solve_problem(&mut self, index: usize, task: &Task, printing: Printing) -> Timed<Outcome> {
        match self.ask(index, &Order::Run(Step::Solve(task.clone())), printing) {
            Ok(Message::Solved(value, time)) => Timed { value, time: Duration::from_nanos(time) },
            Ok(_) => Timed::failed(&anyhow!(UNEXPECTED_MESSAGE)),
            Err(error) if error.is::<NobodyReads>() => {
                Timed { value: Outcome::Unsolved(format!("it {error}")), time: Duration::ZERO }
            }
            Err(error) => Timed::failed(&error),
        }
    }

    /// Gives an order to the worker of the problem at `index`, and shows its step as running until the
    /// reply comes. If there is no worker, a new one parses the problem first.
    fn ask(&mut self, index: usize, order: &Order, printing: Printing) -> Result<Message> {
        if !matches!(self.workers[index], Worker::Alive(_)) {
            self.parse_problem(index)?;
        }
        let Worker::Alive(mut worker) = mem::replace(&mut self.workers[index], Worker::Ended)
        else {
            bail!("ended its worker");
        };
        let (Order::Run(step) | Order::Repeat(step, _)) = order;
        let step_name = format!("{} {step}", self.solution.day.name);
        let mut display = StepDisplay::new(step_name, printing);
        let reply = worker.ask(order, &mut display);
        self.peak_bytes = match (self.peak_bytes, worker.peak_bytes()) {
            (Some(before), Some(now)) => Some(before.max(now)),
            _ => None,
        };
        if reply.is_ok() && !worker.has_ended() {
            self.workers[index] = Worker::Alive(worker);
        } else {
            // The worker is killed before the display puts the terminal back, or the day could
            // change the terminal again.
            drop(worker);
        }
        reply
    }
}
