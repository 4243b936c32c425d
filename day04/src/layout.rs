//! The fixed-width layout of real inputs, where every number's place is known:
//!
//! ```text
//! Card   1: 41 48 83 86 17  5 12 70  2 99 | 83 86  6 31 17  9 48 53 … (25 numbers)
//! ```

use crate::Card;

/// How many winning numbers a card has. Each number takes three columns.
pub const WINNING: usize = 10;
/// The column after ` |`, counted from after the colon.
pub const HELD_START: usize = 3 * WINNING + 2;
pub const WIDTH: usize = HELD_START + 3 * 25;

/// What follows the colon.
pub type Numbers = [u8; WIDTH];

/// A column holds its byte of this pattern, or a digit where [`MAY_BE_DIGIT`] has `0xff`.
pub const PATTERN: Numbers = layout(*b"  0", *b" |");
pub const MAY_BE_DIGIT: Numbers = layout([0, 0xff, 0xff], [0, 0]);

const fn layout(number: [u8; 3], bar: [u8; 2]) -> Numbers {
    let mut layout = [0; WIDTH];
    let mut column = 0;
    while column < WIDTH {
        layout[column] = match column {
            HELD_START.. => number[(column - HELD_START) % 3],
            _ if column >= 3 * WINNING => bar[column % 3],
            _ => number[column % 3],
        };
        column += 1;
    }
    layout
}

/// Walks the lines, whose ids must rise by one. `matches` checks and scores the numbers.
#[inline(always)]
pub fn cards_with(input: &str, matches: impl Fn(&Numbers) -> Option<u32>) -> Option<Vec<Card>> {
    let colon = input.find(':')?;
    // The last line has no line end.
    let lines = input.as_bytes().chunks(colon + 1 + WIDTH + 1);
    // A `push` may call the allocator, which would cost the loop its registers.
    let mut cards = vec![Card { matches: 0 }; lines.len()];
    let mut next_id = None;
    for (card, line) in cards.iter_mut().zip(lines) {
        let (label, rest) = line.split_at_checked(colon)?;
        let (numbers, [] | b"\n") = rest.strip_prefix(b":")?.split_first_chunk()? else {
            return None;
        };
        let id = id(label)?;
        if next_id.is_some_and(|next| next != id) {
            return None;
        }
        next_id = Some(id + 1);
        card.matches = matches(numbers)?;
    }
    Some(cards)
}

/// `Card  12`, with up to nine digits.
#[inline]
fn id(label: &[u8]) -> Option<u32> {
    let mut digits = label.strip_prefix(b"Card ")?;
    while let [b' ', rest @ ..] = digits {
        digits = rest;
    }
    // Nine digits cannot overflow, and checking for that would cost time.
    let add = |id: u32, digit: &u8| {
        digit.is_ascii_digit().then(|| id.wrapping_mul(10).wrapping_add(u32::from(digit & 15)))
    };
    if (1..=9).contains(&digits.len()) { digits.iter().try_fold(0, add) } else { None }
}
