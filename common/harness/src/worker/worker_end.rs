//! The worker's end of its two pipes, where orders come in and messages go out. Nothing here waits
//! for a lock that the day could be holding.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::framing::{frames, receive};
use super::protocol::{Message, Order};
use super::system;

/// The stack of a worker's own helper threads. They need little, and would otherwise get the deep
/// stack that is meant for a day's threads.
pub const SMALL_STACK_BYTES: usize = 256 << 10;

/// The pipe to the runner. It is static so that a day's progress bar can reach it from any thread.
static MESSAGE_PIPE: OnceLock<Mutex<File>> = OnceLock::new();

/// Makes this process a worker. Opens the pipe that [`send`] writes to, and gives the pipe from the
/// runner. That brings first a [`Job`](super::Job), and then the orders.
pub fn open() -> io::Result<impl Read + Send + 'static> {
    system::prepare_worker();
    let order_pipe = system::take_stdin()?;
    let message_pipe = system::unlocked_stdout()?;
    MESSAGE_PIPE.get_or_init(|| Mutex::new(message_pipe));
    Ok(order_pipe)
}

/// Sends a message to the runner. If the runner is gone, the message is dropped.
pub fn send(message: &Message) {
    let Some(pipe) = MESSAGE_PIPE.get() else { return };
    let Ok(mut pipe) = pipe.lock() else { return };
    for frame in frames(message) {
        if pipe.write_all(&frame).is_err() {
            return;
        }
    }
}

/// Starts a thread that passes on each order from `pipe`, and that ends the worker when the pipe
/// closes, whatever the day is doing. The pipe closes however the runner ends.
pub fn receive_orders(mut pipe: impl Read + Send + 'static) -> io::Result<Receiver<Order>> {
    let (sender, orders) = mpsc::channel();
    thread::Builder::new().stack_size(SMALL_STACK_BYTES).spawn(move || {
        while let Ok(order) = receive(&mut pipe) {
            if sender.send(order).is_err() {
                break;
            }
        }
        system::end_worker()
    })?;
    Ok(orders)
}
