//! The runner's hold on one worker process.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Error, Result, anyhow, bail};
use common::Entry;
use common::harness::{Outcome, PuzzleInput};

use super::display::StepDisplay;
use super::pipes::{self, Output};
use super::system;
use super::wire::{Message, Order, SENSELESS, Step, WORKER, write_job};

const TICK: Duration = Duration::from_millis(50);
/// How many of a step's latest bytes are kept. A backtrace may follow the cause of a crash.
const LAST_WORDS: usize = 64 << 10;

/// An executable that can be a worker, and how long it may take over a step.
pub struct Program {
    /// `None` for the one that is running.
    pub path: Option<PathBuf>,
    pub timeout: Option<Duration>,
}

impl Program {
    pub fn current(timeout: Option<Duration>) -> Self {
        Self { path: None, timeout }
    }

    pub fn file(&self) -> io::Result<PathBuf> {
        let path = self.path.clone().map_or_else(env::current_exe, Ok)?;
        // A build may have replaced the runner since it started. Linux still has the old one.
        let is_replaced = cfg!(target_os = "linux") && self.path.is_none() && !path.exists();
        Ok(if is_replaced { "/proc/self/exe".into() } else { path })
    }

    /// Was it built with the day?
    pub fn has(&self, entry: &Entry) -> Result<bool> {
        // A worker refuses an empty text.
        let question = PuzzleInput { text: "?".into(), ..PuzzleInput::default() };
        Ok(Process::start(self, entry, &question)?.is_some())
    }
}

/// It is killed when dropped. Once it has ended, or after an error, it is of no more use.
pub struct Process {
    child: Child,
    orders: ChildStdin,
    output: Receiver<Output>,
    timeout: Option<Duration>,
    pub has_ended: bool,
}

impl Process {
    /// `None` if the program has no such day.
    pub fn start(program: &Program, entry: &Entry, question: &PuzzleInput) -> Result<Option<Self>> {
        let mut process = Self::spawn(program).context("cannot start a worker")?;
        // If the worker has died, its output says why.
        let _ = write_job(entry, question, &mut process.orders);
        let message = process.listen(&mut StepDisplay::new(entry, &Step::Parse, false))?;
        process.timeout = program.timeout;
        Ok(matches!(message, Message::Ready).then_some(process))
    }

    fn spawn(program: &Program) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        let (sender, output) = mpsc::sync_channel(16);
        let pass_on = move || pipes::read(reader).try_for_each(|it| sender.send(it));
        thread::Builder::new().spawn(pass_on)?;
        let mut command = Command::new(program.file()?);
        command.arg(WORKER).stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut child = system::spawn(&mut command)?;
        let orders = child.stdin.take().context("no pipe")?;
        Ok(Self { child, orders, output, timeout: None, has_ended: false })
    }

    pub fn ask(&mut self, order: &Order, display: &mut StepDisplay) -> Result<Message> {
        let started = Instant::now();
        let stopped_before = system::time_stopped();
        system::pass_signals_to(&self.child);
        let _ = self.orders.write_all(format!("{}\n", order.line()).as_bytes());
        let mut message = self.listen(display)?;
        if let Message::Done(_, time) = &mut message {
            // The worker's clock runs on under Ctrl-Z. No step took longer than we were awake.
            let stopped = system::time_stopped() - stopped_before;
            *time = started.elapsed().saturating_sub(stopped).min(*time);
        }
        Ok(message)
    }

    /// The most memory that it has held. Only Linux tells, and only while it lives. Its `ru_maxrss`
    /// would not do, since that starts from the parent's.
    pub fn peak_bytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10).filter(|_| !self.has_ended)
    }

    fn listen(&mut self, display: &mut StepDisplay) -> Result<Message> {
        let mut waited = Duration::ZERO;
        let mut last_words = VecDeque::new();
        loop {
            let lap = Instant::now();
            let left = self.timeout.map_or(TICK, |limit| limit.saturating_sub(waited));
            match self.output.recv_timeout(left.min(TICK)) {
                Ok(Output::Printed(bytes)) => {
                    display.print(&bytes);
                    last_words.drain(..last_words.len().saturating_sub(LAST_WORDS));
                    last_words.extend(bytes);
                }
                Ok(Output::Message(Ok(Message::Progress(bar)))) => display.bar = bar,
                Ok(Output::Message(message)) => return message.context(SENSELESS),
                Err(RecvTimeoutError::Timeout) if !self.has_ended => {}
                Err(_) => {
                    self.has_ended = true;
                    return Err(cause(self.child.wait()?, last_words.make_contiguous()));
                }
            }
            // A process that the day has started may keep the pipe open after the worker's end.
            if !self.has_ended && self.child.try_wait()?.is_some() {
                self.has_ended = true;
                system::kill(&mut self.child);
            }
            if let Some(limit) = self.timeout.filter(|_| left.is_zero()) {
                bail!("timed out after {} s", limit.as_secs_f64());
            }
            if display.is_unread() {
                self.has_ended = true;
                let unsolved = Outcome::Unsolved("went on printing to a closed pipe".into());
                return Ok(Message::Done(unsolved, waited));
            }
            display.tick(waited);
            // A longer lap means that the runner stood still, as under Ctrl-Z or a pager.
            waited += lap.elapsed().min(2 * TICK);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill(&mut self.child);
        let _ = self.child.wait();
    }
}

/// Why a worker ended. Rust aborts for a lack of stack and of memory alike, and only what it prints
/// tells them apart.
fn cause(status: ExitStatus, last_words: &[u8]) -> Error {
    let said = |words| String::from_utf8_lossy(last_words).contains(words);
    match status.code() {
        // On Windows, an abort has a negative code.
        Some(code @ 0..) => anyhow!("exited with code {code} before it had finished"),
        _ if said("has overflowed its stack") => {
            anyhow!("overflowed its stack: the recursion is too deep, or endless")
        }
        _ if said("memory allocation of ") => anyhow!("ran out of memory"),
        _ if status.to_string().contains("SIGKILL") => {
            anyhow!("was killed, most likely because it ran out of memory")
        }
        _ => anyhow!("crashed ({status})"),
    }
}
