//! The runner's end of a worker's output pipe, where messages are told from what the day prints.

use std::io::Read;
use std::mem;

use anyhow::Result;
use harness::worker::Message;
use harness::worker::framing::{FULL_PIECE, MARKER, decode};

const READ_BUFFER_BYTES: usize = 64 << 10;

/// Something that has come from a worker.
pub enum WorkerOutput {
    /// Bytes that the day has printed. They need not end a line.
    Printed(Vec<u8>),
    /// A whole message, or the reason why it cannot be read.
    Message(Result<Message>),
}

/// Yields a worker's output as it comes, until the pipe closes.
pub struct OutputReader<R> {
    pipe: R,
    read_buffer: Vec<u8>,
    /// What has been read from the pipe, but not yielded yet.
    pending: Vec<u8>,
    /// The pieces so far of a message that spans several frames.
    message: Vec<u8>,
}

impl<R: Read> OutputReader<R> {
    pub fn new(pipe: R) -> Self {
        let read_buffer = vec![0; READ_BUFFER_BYTES];
        Self { pipe, read_buffer, pending: Vec::new(), message: Vec::new() }
    }

    /// Takes the first `count` bytes that are pending.
    fn take_pending(&mut self, count: usize) -> Vec<u8> {
        let rest = self.pending.split_off(count);
        mem::replace(&mut self.pending, rest)
    }
}

impl<R: Read> Iterator for OutputReader<R> {
    type Item = WorkerOutput;

    fn next(&mut self) -> Option<WorkerOutput> {
        loop {
            let printed = length_before_marker(&self.pending);
            if printed > 0 {
                return Some(WorkerOutput::Printed(self.take_pending(printed)));
            }
            // Whatever is pending now is a frame, or may turn out to be one.
            let Some(piece) = piece_in_frame(&self.pending) else {
                match self.pipe.read(&mut self.read_buffer) {
                    Ok(0) | Err(_) => return None,
                    Ok(length) => self.pending.extend_from_slice(&self.read_buffer[..length]),
                }
                continue;
            };
            let length = piece.len();
            self.message.extend_from_slice(piece);
            self.take_pending(MARKER.len() + 1 + length);
            if length < FULL_PIECE {
                return Some(WorkerOutput::Message(decode(&mem::take(&mut self.message))));
            }
        }
    }
}

/// The piece of a message in the frame that `bytes` start with, if all of that frame is there.
fn piece_in_frame(bytes: &[u8]) -> Option<&[u8]> {
    let (&length, rest) = bytes.strip_prefix(MARKER)?.split_first()?;
    rest.get(..length.into())
}

/// Counts the bytes before the first marker. If `bytes` ends with the start of a marker, that counts
/// as one, since the rest may be yet to come.
fn length_before_marker(bytes: &[u8]) -> usize {
    // This search is the standard library's, so it is quick though this crate is not optimised.
    if !bytes.contains(&MARKER[0]) {
        return bytes.len();
    }
    let may_be_marker = |rest: &[u8]| rest.iter().zip(MARKER).all(|(byte, wanted)| byte == wanted);
    (0..bytes.len()).find(|&start| may_be_marker(&bytes[start..])).unwrap_or(bytes.len())
}

#[cfg(test)]
mod tests {
    use harness::worker::framing::frames;

    use super::*;

    /// A pipe that gives only a few bytes at each read.
    struct SlowPipe<'a> {
        bytes: &'a [u8],
        bytes_per_read: u64,
    }

    impl Read for SlowPipe<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            (&mut self.bytes).take(self.bytes_per_read).read(buffer)
        }
    }

    #[test]
    fn messages_are_told_from_printing_wherever_the_reads_end() {
        let printed = [b"a\0\0\xff\n", &MARKER[..9], b"b", &MARKER[..3]].concat();
        // The last of these fills its frames exactly.
        for bar in ["\0\n".to_owned(), "+é".repeat(500), "a".repeat(FULL_PIECE - 11)] {
            let frames = frames(&Message::Progress(Some(bar.clone())));
            let mut stream = Vec::new();
            for frame in &frames {
                assert!(frame.len() <= 512);
                stream.extend_from_slice(&printed);
                stream.extend_from_slice(frame);
            }
            for bytes_per_read in 1..40 {
                let mut heard = Vec::new();
                for output in OutputReader::new(SlowPipe { bytes: &stream, bytes_per_read }) {
                    match output {
                        WorkerOutput::Printed(bytes) => heard.extend(bytes),
                        WorkerOutput::Message(Ok(Message::Progress(Some(bar)))) => {
                            heard.extend(bar.bytes())
                        }
                        WorkerOutput::Message(_) => panic!("another message"),
                    }
                }
                assert_eq!(heard, [&printed.repeat(frames.len()), bar.as_bytes()].concat());
            }
        }
    }

    #[test]
    fn nul_bytes_are_passed_on_in_bulk() {
        let nuls = vec![0; 1 << 20];
        assert!(OutputReader::new(nuls.as_slice()).count() < 20);
    }
}
