//! The worker's end of its two pipes, where orders come in and messages go out. Nothing here waits
//! for a lock that the day could be holding.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::framing::frames;
use super::protocol::Message;
use super::system;

/// The stack of a worker's own helper threads. They need little, and would otherwise get the deep
/// stack that is meant for a day's threads.
pub const SMALL_STACK_BYTES: usize = 256 << 10;

/// The pipe to the runner. It is static so that a day's progress bar can reach it from any thread.
static MESSAGE_PIPE: OnceLock<Mutex<File>> = OnceLock::new();

/// Makes this process a worker. Opens the pipe that [`send`] writes to, and gives the pipe from the
/// runner. That brings first a [`Job`](super::Job), and then one order on each line.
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
    let line = serde_json::to_string(message).expect("every message can be JSON");
    for frame in frames(&line) {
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
