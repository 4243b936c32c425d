//! Flushes what a day has printed, without letting the day hang its worker.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::worker_end::SMALL_STACK_BYTES;

/// How long to wait for a day's thread to let go of standard output.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(200);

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
