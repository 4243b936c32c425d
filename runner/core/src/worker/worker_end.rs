//! The worker's end of its two pipes, where orders come in and messages go out. Nothing here waits
//! for a lock that the day could be holding.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::framing::frames;
use super::system;
use super::wire::Message;

/// The stack of the threads that are started here. They need little, and would otherwise get the
/// deep stack that is meant for a day's threads.
const SMALL_STACK_BYTES: usize = 256 << 10;
/// How long to wait for a day's thread to let go of standard output.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(200);

/// The pipe to the runner. It is static so that a day's progress bar can reach it from any thread.
static MESSAGE_PIPE: OnceLock<Mutex<File>> = OnceLock::new();

/// Makes this process a worker. Opens the pipe that [`send`] writes to, and gives the pipe that the
/// job and the orders come down.
pub fn open() -> io::Result<impl BufRead + Send + 'static> {
    system::prepare_worker();
    let order_pipe = system::take_stdin()?;
    let message_pipe = system::unlocked_stdout()?;
    MESSAGE_PIPE.get_or_init(|| Mutex::new(message_pipe));
    Ok(BufReader::new(order_pipe))
}

/// Sends a message to the runner. If the runner is gone, the message is dropped.
pub fn send(message: &Message) {
    let Some(pipe) = MESSAGE_PIPE.get() else { return };
    let Ok(mut pipe) = pipe.lock() else { return };
    for frame in frames(&message.to_line()) {
        if pipe.write_all(&frame).is_err() {
            return;
        }
    }
}

/// Starts a thread that passes on each line of `pipe`, and that ends the worker when the pipe
/// closes, whatever the day is doing. The pipe closes however the runner ends.
pub fn receive_orders(pipe: impl BufRead + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, lines) = mpsc::channel();
    thread::Builder::new().stack_size(SMALL_STACK_BYTES).spawn(move || {
        for line in pipe.lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
        system::end_worker()
    })?;
    Ok(lines)
}

/// Flushes standard output on a thread of its own. Flushing takes a lock that the day may hold for
/// ever, so the worker's main thread cannot risk it.
pub struct Flusher {
    /// Each request is a channel on which the thread says that it has flushed.
    requests: Sender<Sender<()>>,
}

impl Flusher {
    pub fn start() -> io::Result<Self> {
        let (requests, incoming) = mpsc::channel::<Sender<()>>();
        thread::Builder::new().stack_size(SMALL_STACK_BYTES).spawn(move || {
            for reply in incoming {
                let _ = io::stdout().flush();
                let _ = reply.send(());
            }
        })?;
        Ok(Self { requests })
    }

    /// Writes out a line that the day has left unfinished. Gives up after [`FLUSH_TIMEOUT`].
    pub fn flush(&self) {
        let (reply, flushed) = mpsc::channel();
        let _ = self.requests.send(reply);
        let _ = flushed.recv_timeout(FLUSH_TIMEOUT);
    }
}
