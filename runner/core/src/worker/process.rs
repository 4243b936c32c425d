//! The runner's handle on one worker process: starts it, gives it orders and waits for the replies.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use harness::worker::framing::encode;
use harness::worker::{Job, Message, Order, WORKER_ARGUMENT};

use super::crash::{explain_exit, keep_recent};
use super::display::StepDisplay;
use super::runner_end::{OutputReader, WorkerOutput};
use super::system;

/// The error for a message that cannot be read, or that is no reply to the order that was given.
pub const UNEXPECTED_MESSAGE: &str = "the worker made no sense";

/// How often the runner checks on a worker that is silent.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long the output of a worker that has exited may take to arrive.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(1);
/// How many pieces of a worker's output may wait to be handled before the worker is held up.
const OUTPUT_QUEUE_LENGTH: usize = 16;

/// A worker, which is killed when this is dropped. It takes no more orders once it has ended, or once
/// an order has given an error.
pub struct Process {
    child: Child,
    output: Receiver<WorkerOutput>,
    /// How long the worker may take over one order.
    pub timeout: Option<Duration>,
    has_ended: bool,
}

/// The error for a step that is given up, because nobody reads what it prints or the report.
#[derive(Debug)]
pub struct NobodyReads;

impl Display for NobodyReads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("went on printing to a closed pipe")
    }
}

impl std::error::Error for NobodyReads {}

impl Process {
    /// Starts `command` as a worker, and a thread that reads its standard output and error from one
    /// pipe.
    pub fn spawn(mut command: Command) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        let (sender, output) = mpsc::sync_channel(OUTPUT_QUEUE_LENGTH);
        thread::Builder::new().spawn(move || {
            for output in OutputReader::new(reader) {
                if sender.send(output).is_err() {
                    break;
                }
            }
        })?;
        command.arg(WORKER_ARGUMENT);
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let child = system::spawn_worker(&mut command).context("cannot start a worker")?;
        Ok(Self { child, output, timeout: None, has_ended: false })
    }

    /// Gives a new worker its job, and waits for its reply.
    pub fn give_job(&mut self, job: &Job, display: &mut StepDisplay) -> Result<Message> {
        system::forward_signals_to(&self.child);
        self.write(&encode(job));
        if matches!(job, Job::Describe) {
            // No order follows, and a program that is no worker may be reading to the pipe's end.
            self.child.stdin = None;
        }
        self.wait_for_reply(display)
    }

    /// Gives the worker an order, and waits for its reply. It is an error if the worker ends or runs
    /// out of time first.
    pub fn ask(&mut self, order: &Order, display: &mut StepDisplay) -> Result<Message> {
        let started = Instant::now();
        let stopped_before = system::time_stopped();
        system::forward_signals_to(&self.child);
        self.write(&encode(order));
        let mut reply = self.wait_for_reply(display)?;
        if let Message::Parsed(nanoseconds) | Message::Solved(_, nanoseconds) = &mut reply {
            // The worker's clock runs on under Ctrl-Z, so its time is capped at the time that the
            // runner was awake.
            let stopped = system::time_stopped() - stopped_before;
            let awake = started.elapsed().saturating_sub(stopped);
            *nanoseconds = (*nanoseconds).min(awake.as_nanos() as u64);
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

    /// Writes to the worker. That fails only if it has died, and the wait for a reply then says why.
    fn write(&mut self, bytes: &[u8]) {
        if let Some(order_pipe) = &mut self.child.stdin {
            let _ = order_pipe.write_all(bytes);
        }
    }

    /// Waits for the worker's next reply, and meanwhile shows its printing and its progress. It is an
    /// error if the worker ends or runs out of time first.
    fn wait_for_reply(&mut self, display: &mut StepDisplay) -> Result<Message> {
        let mut waited = Duration::ZERO;
        let mut waited_while_alive = Duration::ZERO;
        let mut recent_output = Vec::new();
        loop {
            let poll_started = Instant::now();
            let time_left = self.timeout.unwrap_or(Duration::MAX).saturating_sub(waited);
            match self.output.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(WorkerOutput::Printed(bytes)) => {
                    display.print(&bytes);
                    keep_recent(&mut recent_output, &bytes);
                }
                Ok(WorkerOutput::Message(Ok(Message::Progress(bar)))) => {
                    display.set_progress_bar(bar)
                }
                Ok(WorkerOutput::Message(reply)) => return reply.context(UNEXPECTED_MESSAGE),
                Err(RecvTimeoutError::Timeout)
                    if waited < waited_while_alive + LAST_OUTPUT_WAIT => {}
                // The pipe has closed, or the worker has exited and no more output has come.
                Err(_) => {
                    self.has_ended = true;
                    return Err(explain_exit(self.child.wait()?, &recent_output));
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
                bail!(NobodyReads);
            }
            display.update_status(waited);
            // A poll that took much longer than its interval means that the runner stood still, as
            // under Ctrl-Z or a pager. That does not count against the day.
            waited += poll_started.elapsed().min(2 * POLL_INTERVAL);
            if !self.has_ended {
                waited_while_alive = waited;
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill_worker(&mut self.child);
        let _ = self.child.wait();
    }
}
