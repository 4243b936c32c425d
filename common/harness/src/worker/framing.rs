//! How a worker's messages are marked, so that they can share a pipe with what the day prints.
//! Sharing one pipe keeps the two in order.
//!
//! A message travels in frames. A frame is [`MARKER`], a payload and a newline.

/// The start of every frame. All else that comes from a worker is the day's own printing.
pub const MARKER: &[u8] = b"\0\x1erunner-worker\x1e";
/// A payload that starts with this byte is a piece of a message that goes on in the next frame.
pub const CONTINUED: u8 = b'+';
/// The most bytes of a message that one frame carries. A pipe keeps a write of up to 512 bytes
/// whole, so no thread of the day can print into the middle of a frame.
const LONGEST_PIECE: usize = 480;

/// Cuts a message's line into frames, each of which must be sent in a single write. A short line is
/// one frame. A long one is several that are marked [`CONTINUED`], and then an empty one.
pub fn frames(line: &str) -> Vec<Vec<u8>> {
    if line.len() <= LONGEST_PIECE {
        return vec![[MARKER, line.as_bytes(), b"\n"].concat()];
    }
    let mut frames = Vec::new();
    for piece in line.as_bytes().chunks(LONGEST_PIECE) {
        frames.push([MARKER, &[CONTINUED], piece, b"\n"].concat());
    }
    frames.push([MARKER, b"\n"].concat());
    frames
}
