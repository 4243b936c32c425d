//! The runner's handle on one worker process: starts it, gives it orders and waits for the replies.

use std::io::{self, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use common::Entry;
use common::harness::{Outcome, PuzzleInput};

use super::crash::{RecentOutput, explain_exit};
use super::display::{Printing, StepDisplay};
use super::job::{WORKER_ARGUMENT, write_job};
use super::program::Program;
use super::runner_end::{Output, OutputReader};
use super::step::Step;
use super::stopwatch::Timed;
use super::system;
use super::wire::{Message, Order, UNEXPECTED_MESSAGE};

/// How often the runner checks on a worker that is silent.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How many pieces of a worker's output may wait to be handled before the worker is held up.
const OUTPUT_QUEUE_LENGTH: usize = 16;

/// A worker, which is killed when this is dropped. It takes no more orders once it has ended, or once
/// an order has given an error.
pub struct Process {
    child: Child,
    order_pipe: ChildStdin,
    output: Receiver<Output>,
    /// How long the worker may take over one order.
    timeout: Option<Duration>,
    has_ended: bool,
}

/// Was `program` built with the day of `entry`? This starts a worker to find out.
pub fn has_day(program: &Program, entry: &Entry) -> Result<bool> {
    // The text is never parsed, but a worker refuses an empty one.
    let input = PuzzleInput { text: "?".into(), ..PuzzleInput::default() };
    Ok(Process::start(program, entry, &input)?.is_some())
}

impl Process {
    /// Starts a worker for a day and an input, and waits until it is ready. Gives `None` if the
    /// program has no such day.
    pub fn start(program: &Program, entry: &Entry, input: &PuzzleInput) -> Result<Option<Self>> {
        let mut process = Self::spawn(program).context("cannot start a worker")?;
        // A failed write means that the worker has died, and the wait below then says why.
        let _ = write_job(entry, input, &mut process.order_pipe);
        let mut display = StepDisplay::new(entry, &Step::Parse, Printing::Shown);
        let Message::Ready = process.wait_for_reply(&mut display)? else {
            return Ok(None);
        };
        // The limit is set only now, since starting up is no part of a step.
        process.timeout = program.timeout;
        Ok(Some(process))
    }

    /// Starts the process, and a thread that reads its standard output and error from one pipe.
    fn spawn(program: &Program) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        let (sender, output) = mpsc::sync_channel(OUTPUT_QUEUE_LENGTH);
        thread::Builder::new().spawn(move || {
            for output in OutputReader::new(reader) {
                if sender.send(output).is_err() {
                    break;
                }
            }
        })?;
        let mut command = Command::new(program.path()?);
        command.arg(WORKER_ARGUMENT);
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut child = system::spawn_worker(&mut command)?;
        let order_pipe = child.stdin.take().context("no pipe")?;
        Ok(Self { child, order_pipe, output, timeout: None, has_ended: false })
    }

    /// Gives the worker an order, and waits for its reply. It is an error if the worker ends or runs
    /// out of time first.
    pub fn ask(&mut self, order: &Order, display: &mut StepDisplay) -> Result<Message> {
        let started = Instant::now();
        let stopped_before = system::time_stopped();
        system::forward_signals_to(&self.child);
        let _ = self.order_pipe.write_all(format!("{}\n", order.to_line()).as_bytes());
        let mut reply = self.wait_for_reply(display)?;
        if let Message::Done(step) = &mut reply {
            // The worker's clock runs on under Ctrl-Z, so its time is capped at the time that the
            // runner was awake.
            let stopped = system::time_stopped() - stopped_before;
            let awake = started.elapsed().saturating_sub(stopped);
            step.time = step.time.min(awake);
        }
        Ok(reply)
    }

    /// Has the worker exited, or been given up?
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The most memory that the worker has held. Only Linux tells this, and only while the worker
    /// lives. `ru_maxrss` would not do, since a child's starts from its parent's.
    pub fn peak_bytes(&self) -> Option<u64> {
        if self.has_ended {
            return None;
        }
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let (_, after_label) = status.split_once("VmHWM:")?;
        let kibibytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024)
    }

    /// Waits for the worker's next reply, and meanwhile shows its printing and its progress. It is an
    /// error if the worker ends or runs out of time first.
    fn wait_for_reply(&mut self, display: &mut StepDisplay) -> Result<Message> {
        let mut waited = Duration::ZERO;
        let mut recent_output = RecentOutput::default();
        loop {
            let poll_started = Instant::now();
            let time_left = self.timeout.unwrap_or(Duration::MAX).saturating_sub(waited);
            match self.output.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(Output::Printed(bytes)) => {
                    display.print(&bytes);
                    recent_output.push(bytes);
                }
                Ok(Output::Message(Ok(Message::Progress(bar)))) => display.set_progress_bar(bar),
                Ok(Output::Message(reply)) => return reply.context(UNEXPECTED_MESSAGE),
                Err(RecvTimeoutError::Timeout) if !self.has_ended => {}
                // The pipe has closed, or the worker has exited and no more output has come.
                Err(_) => {
                    self.has_ended = true;
                    return Err(explain_exit(self.child.wait()?, recent_output));
                }
            }
            // A process that the day has started may keep the pipe open after the worker's end.
            if !self.has_ended && self.child.try_wait()?.is_some() {
                self.has_ended = true;
                system::kill_worker(&mut self.child);
            }
            if let Some(limit) = self.timeout
                && time_left.is_zero()
            {
                bail!("timed out after {} s", limit.as_secs_f64());
            }
            if display.is_printing_to_closed_pipe() {
                self.has_ended = true;
                let unsolved = Outcome::Unsolved("went on printing to a closed pipe".into());
                return Ok(Message::Done(Timed { value: unsolved, time: waited }));
            }
            display.update_status(waited);
            // A poll that took much longer than its interval means that the runner stood still, as
            // under Ctrl-Z or a pager. That does not count against the day.
            waited += poll_started.elapsed().min(2 * POLL_INTERVAL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill_worker(&mut self.child);
        let _ = self.child.wait();
    }
}
