//! How jobs, orders and messages travel down a worker's pipes.
//!
//! A job or an order is its length, and then its bytes. A message shares its pipe with what the day
//! prints, which keeps the two in order, so it travels in frames. A frame is [`MARKER`], a byte with
//! the length of a piece of the message, and that piece.

use std::io::Read;

use anyhow::Result;
use nanoserde::{DeBin, SerBin};

use super::protocol::Message;

/// The start of every frame. All else that comes from a worker is the day's own printing.
pub const MARKER: &[u8] = b"\x1e\0runner-worker\x1e";
/// The length of every piece of a message but its last, which is shorter. A pipe keeps a write of up
/// to 512 bytes whole, so no thread of the day can print into the middle of a frame.
pub const FULL_PIECE: usize = u8::MAX as usize;

/// Gives the bytes that carry a job or an order.
pub fn encode(value: &impl SerBin) -> Vec<u8> {
    let bytes = value.serialize_bin();
    [&(bytes.len() as u64).to_le_bytes()[..], &bytes].concat()
}

/// Reads the next job or order. It is an error if the pipe closes first.
pub(super) fn receive<T: DeBin>(pipe: &mut impl Read) -> Result<T> {
    let mut length = [0; size_of::<u64>()];
    pipe.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    pipe.take(u64::from_le_bytes(length)).read_to_end(&mut bytes)?;
    Ok(T::deserialize_bin(&bytes)?)
}

/// Cuts a message into frames, each of which must be sent in a single write.
pub fn frames(message: &Message) -> Vec<Vec<u8>> {
    let bytes = message.serialize_bin();
    let full_pieces = bytes.chunks_exact(FULL_PIECE);
    let last_piece = full_pieces.remainder();
    let frame = |piece: &[u8]| [MARKER, &[piece.len() as u8], piece].concat();
    full_pieces.chain([last_piece]).map(frame).collect()
}

/// Reads a message from the pieces of its frames, joined.
pub fn decode(pieces: &[u8]) -> Result<Message> {
    Ok(Message::deserialize_bin(pieces)?)
}
