//! The worker's side: runs one day, step by step, as it is told.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use common::harness::{
    Outcome, Parsed, Problem, Question, describe, note, redirect_progress, with_deep_stack,
};
use common::{Day, Entry, Example, Part};

use super::wire::{Message, Order, Step, WORKER, identity, read_job};
use super::{orders, stopwatch};

pub fn is_worker() -> bool {
    env::args_os().nth(1).is_some_and(|argument| argument == WORKER)
}

/// The whole life of a worker. The runner ends it, so to return is to fail.
pub fn serve(days: &[&Entry]) -> ExitCode {
    if let Err(error) = with_deep_stack(|| work(days)) {
        note(describe(&error));
    }
    ExitCode::FAILURE
}

fn work(days: &[&Entry]) -> Result<()> {
    let mut pipe = orders::pipe()?;
    let (day, question) = read_job(&mut pipe)?;
    let Some(entry) = days.iter().find(|entry| identity(entry) == day) else {
        send(&Message::NoSuchDay);
        return Ok(());
    };
    let problem = Problem::new(entry, question)?;
    let orders = orders::listen(pipe)?;
    redirect_progress(|bar| send(&Message::Progress(bar.to_owned())));
    warm_up()?;
    send(&Message::Ready);

    let mut solving = Solving { problem: &problem, parsed: None, latest: None };
    for line in orders {
        send(&solving.obey(Order::read(&line)?)?);
    }
    Ok(())
}

fn send(message: &Message) {
    // Both streams are one pipe, so both locks keep the day's threads from printing into a message.
    let (mut out, _errors) = (io::stdout().lock(), io::stderr().lock());
    let _ = out.write_all(&message.bytes()).and_then(|()| out.flush());
}

/// A problem, and how far the work on it has come.
struct Solving<'a> {
    problem: &'a Problem<'a>,
    parsed: Option<Parsed<'a>>,
    /// The part that was solved last, and its answer. `None` after the parse.
    latest: Option<(Step, String)>,
}

impl Solving<'_> {
    fn obey(&mut self, order: Order) -> Result<Message> {
        Ok(match order {
            Order::Run(Step::Parse) => {
                let (parsed, time) = stopwatch::once(|| self.problem.parse());
                Message::of_time(parsed.map(|parsed| self.parsed = Some(parsed)).and(Ok(time)))
            }
            Order::Run(step) => {
                let parsed = self.parsed.as_ref().context("nothing is parsed")?;
                let (outcome, time) = stopwatch::once(|| solve(parsed, &step));
                self.latest = answer(&outcome).map(|answer| (step, answer.to_owned()));
                Message::Done(outcome, time)
            }
            Order::Repeat => Message::of_time(self.repeat().context("a repeat failed")),
            Order::NameAlternatives => {
                let names = self.parsed.iter().flat_map(Parsed::alternatives);
                Message::Alternatives(names.map(String::from).collect())
            }
        })
    }

    fn repeat(&self) -> Option<Duration> {
        match &self.latest {
            None => stopwatch::repeat(|| Some(()), |()| self.problem.parse(), Result::is_ok),
            Some((step, wanted)) => stopwatch::repeat(
                || self.problem.parse().ok(),
                |parsed| solve(parsed, step),
                |outcome| answer(outcome) == Some(wanted),
            ),
        }
    }
}

fn solve(parsed: &Parsed, step: &Step) -> Outcome {
    match step {
        Step::Parse => Outcome::Absent,
        Step::Part(part) => parsed.solve(*part),
        Step::Alternative(part, name) => parsed.solve_with(name, *part),
    }
}

fn answer(outcome: &Outcome) -> Option<&str> {
    if let Outcome::Answer(answer) = outcome { Some(answer) } else { None }
}

/// Pays what a process pays only once, which would otherwise count towards the day's first step:
/// the processor's features, which trap to the hypervisor of a virtual machine, and the first use
/// of the clock, the allocator and the code around every step.
fn warm_up() -> Result<()> {
    struct Nothing;

    impl Day<'_> for Nothing {
        const YEAR: u16 = 0;
        const DAY: u8 = 0;
        const TITLE: &'static str = "";
        const EXAMPLES: &'static [Example] = &[];

        fn parse(_: &str) -> Result<Self> {
            Ok(Self)
        }

        fn part1(&self) -> Result<impl Display> {
            Ok(std::hint::black_box(0u64))
        }
    }

    #[cfg(target_arch = "x86_64")]
    std::hint::black_box(is_x86_feature_detected!("avx2"));
    let entry = common::entry!(Nothing);
    let problem = Problem::new(&entry, Question { text: "0".into(), ..Question::default() })?;
    let mut solving = Solving { problem: &problem, parsed: None, latest: None };
    solving.obey(Order::Run(Step::Parse))?;
    solving.obey(Order::Run(Step::Part(Part::One))).map(drop)
}
