//! Each day runs in a worker: a child process of the runner's own executable. Whatever the day does
//! to that process, the runner lives to report it.
//!
//! ```text
//! Worker, process ── a job, then one order at a time ──▶ serve
//!         display ◀── messages, amid what the day prints ──┘
//! ```

mod display;
mod orders;
mod process;
mod serve;
mod stopwatch;
mod wire;

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::harness::{Outcome, Problem};

use display::StepDisplay;
use process::Process;
pub use process::Program;
pub use serve::{is_worker, serve};
pub use wire::Step;
use wire::{Message, Order, SENSELESS};

/// Does one problem's steps. If a step ends its process, the next gets a new one.
pub struct Worker<'a> {
    program: &'a Program,
    pub problem: &'a Problem<'a>,
    /// A process that has parsed the text.
    process: Option<Process>,
    is_muted: bool,
    has_parsed: bool,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program, problem: &'a Problem) -> Self {
        Self { program, problem, process: None, is_muted: false, has_parsed: false }
    }

    /// Drops what the day prints.
    pub fn muted(self) -> Self {
        Self { is_muted: true, ..self }
    }

    pub fn parse(&mut self) -> Result<Duration> {
        let Problem { entry, question, .. } = self.problem;
        let display = &mut StepDisplay::new(entry, &Step::Parse);
        let process = Process::start(self.program, entry, Some(question), display)?;
        let mut process = process.context(format!("the baseline has no {}", entry.name))?;
        // What the parse prints is shown once, however many processes follow.
        process.is_muted = self.is_muted || self.has_parsed;
        self.has_parsed = true;
        let message = process.ask(&Order::Run(Step::Parse), display);
        let time = message.map_err(|cause| anyhow!("the parse {cause:#}"))?.into_time()?;
        process.is_muted = self.is_muted;
        self.process = Some(process);
        Ok(time)
    }

    /// Parses first if need be. The end of the process is the step's failure.
    pub fn solve(&mut self, step: &Step) -> (Outcome, Duration) {
        match self.ask(&Order::Run(step.clone()), step) {
            Ok(Message::Done(outcome, time)) => (outcome, time),
            Ok(_) => (Outcome::Failed(anyhow!(SENSELESS)), Duration::ZERO),
            Err(error) => (Outcome::Failed(error), Duration::ZERO),
        }
    }

    /// The warm time of the step that was run last, if every repeat gives the same answer.
    pub fn repeat(&mut self, step: &Step) -> Option<Duration> {
        self.ask(&Order::Repeat, step).and_then(Message::into_time).ok()
    }

    pub fn alternatives(&mut self) -> Result<Vec<String>> {
        match self.ask(&Order::NameAlternatives, &Step::Parse)? {
            Message::Alternatives(names) => Ok(names),
            _ => bail!(SENSELESS),
        }
    }

    fn ask(&mut self, order: &Order, step: &Step) -> Result<Message> {
        let Some(process) = &mut self.process else {
            self.parse()?;
            return self.ask(order, step);
        };
        let display = &mut StepDisplay::new(self.problem.entry, step);
        process.ask(order, display).inspect_err(|_| self.process = None)
    }
}
