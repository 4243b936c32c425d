//! Reads the fixed-width layout of real inputs, where every number's place is known:
//!
//! ```text
//! Card   1: 41 48 83 86 17  5 12 70  2 99 | 83 86  6 31 17  9 48 53 … (25 numbers)
//! ```
//!
//! Every byte is checked. Anything unusual, right or wrong, gives `None`, and is left to
//! [`grammar`](crate::grammar).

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

pub fn cards(input: &str) -> Option<Vec<Card>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(cards) = crate::avx2::reader() {
        return cards(input);
    }
    cards_with(input, matches)
}

/// Walks the lines, whose ids must rise by one. `matches` checks and scores the numbers.
#[inline(always)]
pub fn cards_with(input: &str, matches: impl Fn(&Numbers) -> Option<u32>) -> Option<Vec<Card>> {
    let colon = input.find(':')?;
    let mut cards = Vec::new();
    cards.try_reserve_exact(input.len() / WIDTH).ok()?;
    let mut next_id = None;
    // The last line has no line end.
    for line in input.as_bytes().chunks(colon + 1 + WIDTH + 1) {
        let (label, rest) = line.split_at_checked(colon)?;
        let (numbers, [] | b"\n") = rest.strip_prefix(b":")?.split_first_chunk()? else {
            return None;
        };
        let id = id(label)?;
        if next_id.is_some_and(|next| next != id) {
            return None;
        }
        next_id = Some(id + 1);
        cards.push(Card { matches: matches(numbers)? });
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
    let add = |id: u32, digit: &u8| digit.is_ascii_digit().then(|| 10 * id + u32::from(digit & 15));
    if (1..=9).contains(&digits.len()) { digits.iter().try_fold(0, add) } else { None }
}

/// The portable way to score a line.
#[inline]
pub fn matches(numbers: &Numbers) -> Option<u32> {
    // The low four bits of a digit are its value, and those of a space are 0.
    let code = |&[_, tens, ones]: &[u8; 3]| usize::from(tens << 4 | ones & 15);
    let mut is_winning = [0u8; 256];
    for number in numbers[..3 * WINNING].as_chunks().0 {
        is_winning[code(number)] = 1;
    }
    let held = numbers[HELD_START..].as_chunks().0.iter();
    // Taking the mark makes a number that is held twice count once.
    let matches = held.map(|number| u32::from(std::mem::take(&mut is_winning[code(number)]))).sum();
    fits(numbers).then_some(matches)
}

/// With no branches, the compiler checks sixteen columns at once, if the count is a multiple of
/// that. So the columns are taken in two overlapping pieces.
#[inline]
fn fits(numbers: &Numbers) -> bool {
    // Tables that the compiler can see into would become 107 separate comparisons.
    let (pattern, may_be_digit) = std::hint::black_box((&PATTERN, &MAY_BE_DIGIT));
    let fits = |fits: u8, column: usize| {
        let is_digit = u8::from(numbers[column].is_ascii_digit());
        fits & (is_digit & may_be_digit[column] | u8::from(numbers[column] == pattern[column]))
    };
    (0..64).fold(1, fits) & (WIDTH - 64..WIDTH).fold(1, fits) == 1
}
