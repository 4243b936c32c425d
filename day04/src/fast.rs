//! Reads input that has the [`layout`](crate::layout) of a real one.
//!
//! Every byte is checked. Anything unusual, right or wrong, gives `None`, and is left to
//! [`grammar`](crate::grammar).

use crate::Card;
use crate::layout::{HELD_START, MAY_BE_DIGIT, Numbers, PATTERN, WIDTH, WINNING, cards_with};

pub fn cards(input: &str) -> Option<Vec<Card>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(cards) = crate::avx2::reader() {
        return cards(input);
    }
    cards_with(input, matches)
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
