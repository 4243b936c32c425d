//! A worker's two pipes. Its messages share one with what the day prints, which keeps the two in
//! order. Nothing here waits for a lock that the day could be holding.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, OnceLock};
use std::thread::Builder;
use std::time::Duration;

use anyhow::Result;

use super::system;
use super::wire::Message;

/// What comes before each message. All else that a worker prints is the day's own.
const MARKER: &[u8] = b"\0\x1erunner-worker\x1e";
/// A pipe keeps a write of 512 bytes whole, so no thread of the day can print into one this short.
const LONGEST_PIECE: usize = 480;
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
        let _ = pieces(&message.line()).iter().try_for_each(|piece| pipe.write_all(piece));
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

pub enum Output {
    Printed(Vec<u8>),
    Message(Result<Message>),
}

/// The writes that carry a message. A long one goes as pieces that start with `+`, and then an
/// empty one.
fn pieces(line: &str) -> Vec<Vec<u8>> {
    if line.len() <= LONGEST_PIECE {
        return vec![[MARKER, line.as_bytes(), b"\n"].concat()];
    }
    let pieces = line.as_bytes().chunks(LONGEST_PIECE);
    pieces.map(|piece| [MARKER, b"+", piece, b"\n"].concat()).chain(self::pieces("")).collect()
}

/// In the runner: takes the pipe apart. What the day prints is handed on as it comes, even in mid-line.
pub fn read(mut pipe: impl Read) -> impl Iterator<Item = Output> {
    let mut buffer = vec![0; 64 << 10];
    let mut unread = Vec::new();
    let mut message = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let printed = before_marker(&unread);
            if printed > 0 {
                return Some(Output::Printed(unread.drain(..printed).collect()));
            }
            let Some(end) = unread.iter().position(|&byte| byte == b'\n') else {
                let length = pipe.read(&mut buffer).ok().filter(|&length| length > 0)?;
                unread.extend_from_slice(&buffer[..length]);
                continue;
            };
            let line: Vec<u8> = unread.drain(..=end).collect();
            match &line[MARKER.len()..end] {
                [b'+', piece @ ..] => message.extend_from_slice(piece),
                last => {
                    message.extend_from_slice(last);
                    return Some(Output::Message(Message::read(&std::mem::take(&mut message))));
                }
            }
        }
    })
}

/// How many bytes come before a marker, or before an end that may turn out to be one.
fn before_marker(bytes: &[u8]) -> usize {
    let may_start = |&at: &usize| bytes[at..].iter().zip(MARKER).all(|(byte, own)| byte == own);
    (0..bytes.len()).find(may_start).unwrap_or(bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a few bytes at each read.
    struct Trickle<'a>(&'a [u8], u64);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            (&mut self.0).take(self.1).read(buffer)
        }
    }

    #[test]
    fn a_short_message_is_framed_as_in_the_first_version() {
        assert_eq!(pieces(r#"["ready"]"#), [b"\0\x1erunner-worker\x1e[\"ready\"]\n"]);
    }

    #[test]
    fn messages_are_told_from_chatter_wherever_the_reads_end() {
        let chatter = [b"a\0\0\xff\n", &MARKER[..9], b"b", &MARKER[..3]].concat();
        for bar in ["\0\n".to_owned(), "+é".repeat(500)] {
            let pieces = pieces(&Message::Progress(bar.clone()).line());
            assert!(pieces.iter().all(|piece| piece.len() <= 512));
            let stream: Vec<u8> = pieces.iter().flat_map(|it| [&*chatter, it].concat()).collect();
            for size in 1..40 {
                let mut heard = Vec::new();
                for output in read(Trickle(&stream, size)) {
                    match output {
                        Output::Printed(bytes) => heard.extend(bytes),
                        Output::Message(Ok(Message::Progress(bar))) => heard.extend(bar.bytes()),
                        Output::Message(_) => panic!("another message"),
                    }
                }
                assert_eq!(heard, [&chatter.repeat(pieces.len()), bar.as_bytes()].concat());
            }
        }
    }

    #[test]
    fn nul_bytes_are_passed_on_in_bulk() {
        assert!(read(&vec![0; 1 << 20][..]).count() < 20);
    }
}
