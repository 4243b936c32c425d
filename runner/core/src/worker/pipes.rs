//! A worker's ends of its two pipes. Nothing here waits for a lock that the day could be holding.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, OnceLock};
use std::thread::Builder;
use std::time::Duration;

use super::wire::Message;
use super::{output, system};

/// The threads here need little, and would otherwise get the deep stack of a day's threads.
const STACK: usize = 256 << 10;
/// How long to wait for a day's thread to let go of standard output.
const FLUSH_PATIENCE: Duration = Duration::from_millis(200);

static MESSAGES: OnceLock<Mutex<File>> = OnceLock::new();

/// Opens the pipe that [`send`] writes to, and gives the one that the job comes down.
pub fn open() -> io::Result<impl BufRead + Send + 'static> {
    let (orders, messages) = system::become_worker()?;
    MESSAGES.get_or_init(|| Mutex::new(messages));
    Ok(BufReader::new(orders))
}

pub fn send(message: &Message) {
    if let Some(Ok(mut pipe)) = MESSAGES.get().map(Mutex::lock) {
        let _ = output::pieces(&message.line()).iter().try_for_each(|piece| pipe.write_all(piece));
    }
}

/// The pipe closes however the runner ends, and that ends the worker, whatever the day is doing.
pub fn listen(pipe: impl BufRead + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, orders) = mpsc::channel();
    Builder::new().stack_size(STACK).spawn(move || {
        let _ = pipe.lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        system::end_worker()
    })?;
    Ok(orders)
}

/// A function that writes out a line that the day has left unfinished. That takes the lock on
/// standard output, which the day may hold for ever, so another thread does it.
pub fn flusher() -> io::Result<impl Fn()> {
    let (ask, requests) = mpsc::channel::<Sender<()>>();
    Builder::new().stack_size(STACK).spawn(move || {
        for done in requests {
            let _ = io::stdout().flush();
            let _ = done.send(());
        }
    })?;
    Ok(move || {
        let (done, flushed) = mpsc::channel();
        let _ = ask.send(done);
        let _ = flushed.recv_timeout(FLUSH_PATIENCE);
    })
}
