//! The life of a worker process: it takes a job, and then replies to one order after another.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use common::harness::{
    Problem, PuzzleInput, exit_code, redirect_progress, with_deep_stack_in_all_threads,
};
use common::{Entry, Part};

use super::flusher::Flusher;
use super::job::{WORKER_ARGUMENT, read_job};
use super::session::Session;
use super::stack_offset::with_random_stack_offset;
use super::step::{Step, Task};
use super::wire::{Message, Order};
use super::worker_end;

/// Acts as a worker for one of `days`, if this process was started as one, and otherwise gives `None`
/// at once. The runner kills a worker that it has finished with, so one that returns has failed.
pub fn serve(days: &[&Entry]) -> Option<ExitCode> {
    if env::args_os().nth(1)? != WORKER_ARGUMENT {
        return None;
    }
    let result = with_deep_stack_in_all_threads(|| with_random_stack_offset(&|| do_job(days)));
    Some(exit_code(result.map(|()| ExitCode::FAILURE)))
}

/// Reads the job, and replies to each order that follows it.
fn do_job(days: &[&Entry]) -> Result<()> {
    let mut order_pipe = worker_end::open()?;
    let job = read_job(&mut order_pipe)?;
    let Some(entry) = days.iter().find(|entry| job.is_for(entry)) else {
        worker_end::send(&Message::NoSuchDay);
        return Ok(());
    };
    let problem = Problem::new(entry, job.input)?;
    let order_lines = worker_end::receive_orders(order_pipe)?;
    let stdout = Flusher::start()?;
    redirect_progress(|bar| worker_end::send(&Message::Progress(bar.to_owned())));
    warm_up()?;
    stdout.flush();
    worker_end::send(&Message::Ready);

    let mut session = Session::new(&problem);
    for line in order_lines {
        let reply = session.execute(Order::from_line(&line)?)?;
        stdout.flush();
        worker_end::send(&reply);
    }
    Ok(())
}

/// Runs a trivial day, to pay the costs that a process pays only once. The first use of the clock,
/// of the allocator and of the code around every step would otherwise count towards the real day.
fn warm_up() -> Result<()> {
    // This defines `ENTRY`.
    common::day! { year: 2015, day: 1, part1: str::len }

    // The first question about the processor's features is slow in a virtual machine, where it traps
    // to the hypervisor.
    #[cfg(target_arch = "x86_64")]
    std::hint::black_box(is_x86_feature_detected!("avx2"));
    let problem = Problem::new(&ENTRY, PuzzleInput { text: "0".into(), ..PuzzleInput::default() })?;
    let mut session = Session::new(&problem);
    session.execute(Order::Run(Step::Parse))?;
    session.execute(Order::Run(Step::Solve(Task::by_default(Part::One))))?;
    Ok(())
}
