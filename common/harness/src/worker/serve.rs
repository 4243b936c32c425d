//! The life of a worker process: it takes a job, and then replies to one order after another.

use std::env;
use std::hint::black_box;
use std::process::ExitCode;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::flusher::Flusher;
use super::framing::receive;
use super::protocol::{Job, Message, Order, Purpose, WORKER_ARGUMENT};
use super::session::Session;
use super::stack_offset::with_random_stack_offset;
use super::worker_end;
use crate::day::{CHECKOUT, Description, Entry};
use crate::output::{exit_code, redirect_progress};
use crate::solving::{PuzzleInput, with_deep_stack_in_all_threads};

/// Acts as a worker for one of `days`, if this process was started as one, and otherwise gives `None`
/// at once.
pub fn serve(days: &[&Entry]) -> Option<ExitCode> {
    if env::args_os().nth(1)? != WORKER_ARGUMENT {
        return None;
    }
    let result = with_deep_stack_in_all_threads(|| do_job(days));
    Some(exit_code(result.map(|()| ExitCode::SUCCESS)))
}

/// Reads the job from the runner, and does it.
fn do_job(days: &[&Entry]) -> Result<()> {
    let mut order_pipe = worker_end::open()?;
    match receive(&mut order_pipe)? {
        Job::Describe => {
            let descriptions = days.iter().map(|entry| Description::of(entry));
            worker_end::send(&Message::Days(descriptions.collect::<Result<_>>()?));
            Ok(())
        }
        Job::Solve { day_name, checkout, input, purpose } => {
            ensure!(checkout.as_deref() == CHECKOUT, "another checkout has built this executable");
            let entry = days.iter().find(|entry| entry.name == day_name).context("no such day")?;
            let orders = worker_end::receive_orders(order_pipe)?;
            let work = || carry_out_orders(entry, &input, &orders);
            if purpose == Purpose::Sample { with_random_stack_offset(&work) } else { work() }
        }
    }
}

/// Replies to each of `orders`, until the runner ends this process.
fn carry_out_orders(entry: &Entry, input: &PuzzleInput, orders: &Receiver<Order>) -> Result<()> {
    let stdout = Flusher::start()?;
    redirect_progress(|bar| worker_end::send(&Message::Progress(bar)));
    warm_up();
    stdout.flush();
    worker_end::send(&Message::Ready);

    let mut session = Session::new(entry, input);
    for order in orders {
        let reply = session.execute(order)?;
        stdout.flush();
        worker_end::send(&reply);
    }
    Ok(())
}

/// Pays the costs that a process pays only once. The first use of the clock, of the allocator and of
/// the code that prints a number would otherwise count towards the day's first step.
fn warm_up() {
    black_box(Instant::now().elapsed().as_secs().to_string());
    // The first question about the processor's features is slow in a virtual machine, where it traps
    // to the hypervisor.
    #[cfg(target_arch = "x86_64")]
    black_box(is_x86_feature_detected!("avx2"));
}
