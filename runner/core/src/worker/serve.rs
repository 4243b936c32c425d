//! The worker's side: runs one day, step by step, as it is told.

use std::env;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use common::harness::{
    Outcome, Parsed, Problem, PuzzleInput, exit_code, redirect_progress,
    with_deep_stack_in_all_threads,
};
use common::{Entry, Part};

use super::wire::{Message, Order, Step, Task, WORKER, identity, read_job};
use super::{pipes, stopwatch};

/// The whole life of a worker, which the runner ends. `None` if this process is not one.
pub fn serve(days: &[&Entry]) -> Option<ExitCode> {
    env::args_os().nth(1).filter(|argument| argument == WORKER)?;
    let result = with_deep_stack_in_all_threads(|| stopwatch::at_random_depth(&|| work(days)));
    Some(exit_code(result.map(|()| ExitCode::FAILURE)))
}

fn work(days: &[&Entry]) -> Result<()> {
    let mut pipe = pipes::open()?;
    let (day, question) = read_job(&mut pipe)?;
    let Some(entry) = days.iter().find(|entry| identity(entry) == day) else {
        pipes::send(&Message::NoSuchDay);
        return Ok(());
    };
    let problem = Problem::new(entry, question)?;
    let orders = pipes::listen(pipe)?;
    let flush = pipes::flusher()?;
    redirect_progress(|bar| pipes::send(&Message::Progress(bar.to_owned())));
    warm_up()?;
    flush();
    pipes::send(&Message::Ready);

    let mut solving = Solving { problem: &problem, parsed: None, solved: Vec::new() };
    for line in orders {
        let message = solving.obey(Order::read(&line)?)?;
        flush();
        pipes::send(&message);
    }
    Ok(())
}

/// A problem, and how far the work on it has come.
struct Solving<'a> {
    problem: &'a Problem<'a>,
    parsed: Option<Parsed<'a>>,
    /// What has been done with that parse, with the answers.
    solved: Vec<(Task, Option<String>)>,
}

impl Solving<'_> {
    fn obey(&mut self, order: Order) -> Result<Message> {
        let repeated = |time: Option<Duration>| Message::of_time(time.context("a repeat failed"));
        Ok(match order {
            Order::Run(Step::Parse) => Message::of_time(self.parse()),
            Order::Run(Step::Solve(task)) => {
                let parsed = self.parsed.as_ref().context("nothing is parsed")?;
                let (outcome, time) = stopwatch::once(|| solve(parsed, &task));
                self.solved.push((task, answer(&outcome).map(str::to_owned)));
                Message::Done(outcome, time)
            }
            Order::Repeat => repeated(self.repeat()),
            Order::RepeatInPlace(task) => repeated(self.repeat_in_place(&task)),
            Order::NameAlternatives => {
                let names = self.parsed.iter().flat_map(Parsed::alternatives);
                Message::Alternatives(names.map(String::from).collect())
            }
        })
    }

    fn parse(&mut self) -> Result<Duration> {
        self.parsed = None;
        self.solved.clear();
        let (parsed, time) = stopwatch::once(|| self.problem.parse());
        self.parsed = Some(parsed?);
        Ok(time)
    }

    fn repeat(&self) -> Option<Duration> {
        let Some(((task, wanted), before)) = self.solved.split_last() else {
            return stopwatch::repeat(|| Some(()), |()| self.problem.parse(), Result::is_ok);
        };
        let prepare = || {
            let parsed = self.problem.parse().ok()?;
            before.iter().for_each(|(earlier, _)| drop(solve(&parsed, earlier)));
            Some(parsed)
        };
        stopwatch::repeat(prepare, |it| solve(it, task), |it| answer(it) == wanted.as_deref())
    }

    fn repeat_in_place(&self, task: &Task) -> Option<Duration> {
        let (_, wanted) = self.solved.iter().find(|(solved, _)| solved == task)?;
        let prepare = || self.parsed.as_ref();
        stopwatch::repeat(prepare, |it| solve(it, task), |it| answer(it) == wanted.as_deref())
    }
}

fn solve(parsed: &Parsed, task: &Task) -> Outcome {
    match &task.alternative {
        None => parsed.solve(task.part),
        Some(name) => parsed.solve_with(name, task.part),
    }
}

fn answer(outcome: &Outcome) -> Option<&str> {
    if let Outcome::Answer(answer) = outcome { Some(answer) } else { None }
}

/// Pays what a process pays only once, which would otherwise count towards the day's first step:
/// the processor's features, which trap to the hypervisor of a virtual machine, and the first use
/// of the clock, the allocator and the code around every step.
fn warm_up() -> Result<()> {
    common::day! { year: 2015, day: 1, part1: str::len }

    #[cfg(target_arch = "x86_64")]
    std::hint::black_box(is_x86_feature_detected!("avx2"));
    let problem = Problem::new(&ENTRY, PuzzleInput { text: "0".into(), ..PuzzleInput::default() })?;
    let mut solving = Solving { problem: &problem, parsed: None, solved: Vec::new() };
    solving.obey(Order::Run(Step::Parse))?;
    solving.obey(Order::Run(Step::Solve(Part::One.into()))).map(drop)
}
