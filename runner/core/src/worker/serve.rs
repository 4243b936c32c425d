//! The worker's side: runs one day, step by step, as it is told.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use common::harness::{
    Outcome, Parsed, Problem, Question, describe, note, redirect_progress, with_deep_stack,
};
use common::{Day, Entry, Example, Part};

use super::wire::{Job, Message, Order, Step, WORKER, identity};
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
    let job = Job::read(&mut pipe)?;
    let Some(entry) = days.iter().find(|entry| identity(entry) == job.day) else {
        say(&Message::NoSuchDay);
        return Ok(());
    };
    let problem = Problem::new(entry, job.question)?;
    let orders = orders::listen(pipe)?;
    redirect_progress(|bar| say(&Message::Progress(bar.to_owned())));
    warm_up()?;
    say(&Message::Ready);

    let mut bench = Bench { problem: &problem, parsed: None, latest: None };
    for line in orders {
        say(&bench.obey(Order::read(&line)?)?);
    }
    Ok(())
}

fn say(message: &Message) {
    // Both streams are one pipe, so both locks keep the day's threads from printing into a message.
    let (mut out, _errors) = (io::stdout().lock(), io::stderr().lock());
    let _ = out.write_all(&message.bytes()).and_then(|()| out.flush());
}

/// A problem, and how far the work on it has come.
struct Bench<'a> {
    problem: &'a Problem<'a>,
    parsed: Option<Parsed<'a>>,
    /// The step that was run last, and its answer, if it gave one.
    latest: Option<(Step, String)>,
}

impl Bench<'_> {
    fn obey(&mut self, order: Order) -> Result<Message> {
        Ok(match order {
            Order::Run(step) => {
                let (outcome, time) = self.run(&step)?;
                self.latest = answer(&outcome).map(|answer| (step, answer.to_owned()));
                Message::Done(outcome, time)
            }
            Order::Repeat => match self.repeat() {
                Some(time) => Message::Done(Outcome::Answer(String::new()), time),
                None => Message::Done(Outcome::Failed(anyhow!("a repeat failed")), Duration::ZERO),
            },
            Order::NameAlternatives => {
                let names = self.parsed.iter().flat_map(Parsed::alternatives);
                Message::Alternatives(names.map(String::from).collect())
            }
        })
    }

    fn run(&mut self, step: &Step) -> Result<(Outcome, Duration)> {
        if *step != Step::Parse {
            let parsed = self.parsed.as_ref().context("nothing is parsed")?;
            return Ok(stopwatch::once(|| solve(parsed, step)));
        }
        let (parsed, time) = stopwatch::once(|| self.problem.parse());
        let outcome = parsed.map_or_else(Outcome::Failed, |parsed| {
            self.parsed = Some(parsed);
            Outcome::Answer(String::new())
        });
        Ok((outcome, time))
    }

    fn repeat(&self) -> Option<Duration> {
        match self.latest.as_ref()? {
            (Step::Parse, _) => {
                stopwatch::repeat(|| Some(()), |()| self.problem.parse(), Result::is_ok)
            }
            (step, wanted) => stopwatch::repeat(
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
    let mut bench = Bench { problem: &problem, parsed: None, latest: None };
    [Step::Parse, Step::Part(Part::One)].iter().try_for_each(|step| bench.run(step).map(drop))
}
