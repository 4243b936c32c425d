//! One problem's steps, in as many workers as it takes.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use common::Entry;
use common::harness::{Outcome, Question};

use super::process::{Process, Program};
use super::watch::Watch;
use super::wire::{Message, Order, Step};

pub struct Session<'a> {
    program: &'a Program,
    entry: &'a Entry,
    question: &'a Question,
    /// A worker that has parsed the text, until a step ends it.
    worker: Option<Process>,
    is_muted: bool,
    has_parsed: bool,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a Program, entry: &'a Entry, question: &'a Question) -> Self {
        Self { program, entry, question, worker: None, is_muted: false, has_parsed: false }
    }

    /// Drops what the day prints.
    pub fn muted(self) -> Self {
        Self { is_muted: true, ..self }
    }

    /// Runs a step once, after the parse if need be. The worker's death is the step's failure.
    pub fn run(&mut self, step: &Step, watch: &mut Watch) -> (Outcome, Duration) {
        let done = match step {
            Step::Parse => self.parse(watch).map(|time| (Outcome::Answer(String::new()), time)),
            _ => self.ask(&Order::Run(step.clone()), watch).and_then(done),
        };
        done.unwrap_or_else(|error| (Outcome::Failed(error), Duration::ZERO))
    }

    /// The warm time of the step that was run last, if every repeat gives the same answer.
    pub fn repeat(&mut self, watch: &mut Watch) -> Option<Duration> {
        match self.ask(&Order::Repeat, watch) {
            Ok(Message::Done(Outcome::Answer(_), time)) => Some(time),
            _ => None,
        }
    }

    pub fn alternatives(&mut self, watch: &mut Watch) -> Result<Vec<String>> {
        match self.ask(&Order::NameAlternatives, watch)? {
            Message::Alternatives(names) => Ok(names),
            _ => bail!("the worker did not name the alternatives"),
        }
    }

    fn parse(&mut self, watch: &mut Watch) -> Result<Duration> {
        let worker = Process::start(self.program, self.entry, self.question, watch)?;
        let mut worker = worker.context("the day is not in that executable")?;
        // What the parse prints is shown once, however many workers follow.
        worker.is_muted = self.is_muted || self.has_parsed;
        self.has_parsed = true;
        let (outcome, time) = done(
            worker
                .ask(&Order::Run(Step::Parse), watch)
                .map_err(|cause| anyhow!("the parse {cause:#}"))?,
        )?;
        if let Outcome::Failed(error) = outcome {
            return Err(error);
        }
        worker.is_muted = self.is_muted;
        self.worker = Some(worker);
        Ok(time)
    }

    fn ask(&mut self, order: &Order, watch: &mut Watch) -> Result<Message> {
        match &mut self.worker {
            Some(worker) => worker.ask(order, watch).inspect_err(|_| self.worker = None),
            None => self.parse(watch).and_then(|_| self.ask(order, watch)),
        }
    }
}

fn done(message: Message) -> Result<(Outcome, Duration)> {
    match message {
        Message::Done(outcome, time) => Ok((outcome, time)),
        _ => bail!("the worker did not say how the step ended"),
    }
}
