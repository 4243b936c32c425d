//! Checks and scores a line 32 columns at a time.

use std::arch::x86_64::*;

use crate::Card;
use crate::layout::{HELD_START, MAY_BE_DIGIT, Numbers, PATTERN, WIDTH, WINNING, cards_with};

/// This module's version of [`fast::cards`](crate::fast::cards), if the processor can run it.
#[allow(unsafe_code)]
pub fn reader() -> Option<impl Fn(&str) -> Option<Vec<Card>>> {
    let can_run = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: The closure is handed out only if the processor has the features that `cards` needs.
    can_run.then_some(|input: &str| unsafe { cards(input) })
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn cards(input: &str) -> Option<Vec<Card>> {
    cards_with(input, |numbers| score(numbers))
}

/// Inlined into the loop, this would run out of registers and keep some on the stack. Wherever the
/// stack made one of those straddle two pages, the parse would take twice as long.
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn score(numbers: &Numbers) -> Option<u32> {
    fits(numbers).then(|| matches(numbers))
}

#[inline]
#[target_feature(enable = "avx2")]
fn fits(numbers: &Numbers) -> bool {
    let mut fits = _mm256_set1_epi8(-1);
    for column in [0, 32, 64, WIDTH - 32] {
        let bytes = load(numbers, column);
        // Moves the digits to the bottom of the signed range, where one comparison finds them.
        let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8((128 - b'0') as i8));
        let is_digit = _mm256_cmpgt_epi8(_mm256_set1_epi8(i8::MIN + 10), moved);
        let as_digit = _mm256_and_si256(is_digit, load(&MAY_BE_DIGIT, column));
        let as_pattern = _mm256_cmpeq_epi8(bytes, load(&PATTERN, column));
        fits = _mm256_and_si256(fits, _mm256_or_si256(as_digit, as_pattern));
    }
    _mm256_movemask_epi8(fits) == -1
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn matches(numbers: &Numbers) -> u32 {
    // Numbers stand three columns apart, so three loads can put theirs in different lanes and be
    // merged with no shuffle. With the held numbers called a to y:
    //
    //     lane     0 1 2 3 4 5 … 27 28 29 30 31
    //     load 1   a . . b . . …  j  .  .  k  .
    //     load 2   . . l . . m …  .  .  u  .  .
    //     load 3   . o . . p . …  .  x  .  .  y
    //
    // The last two overlap, which is harmless, as a number held twice counts once.
    const HELD: [usize; 3] = [HELD_START + 1, HELD_START + 32, WIDTH - 33];
    let mut held = _mm256_setzero_si256();
    for column in HELD {
        held = _mm256_or_si256(held, codes(numbers, column));
    }
    // A shuffle picks within each half of a register, so each half is copied to both.
    let winning = codes(numbers, 1);
    let halves = [
        _mm256_permute4x64_epi64(winning, 0b01_00_01_00),
        _mm256_permute4x64_epi64(winning, 0b11_10_11_10),
    ];

    // Each winning number marks the first lane that holds it, so repeats on either side merge.
    let mut marked = 0u32;
    for lane in (0..WINNING).map(|index| 3 * index) {
        let number = _mm256_shuffle_epi8(halves[lane / 16], _mm256_set1_epi8(lane as i8 % 16));
        let lanes = _mm256_movemask_epi8(_mm256_cmpeq_epi8(held, number));
        marked |= (lanes & lanes.wrapping_neg()) as u32;
    }
    marked.count_ones()
}

/// One byte, never 0, in each lane where a number's two digits start, and 0 in the other lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn codes(numbers: &Numbers, column: usize) -> __m256i {
    // The low four bits of a digit are its value, and those of a space are 0.
    let values = |column| _mm256_and_si256(load(numbers, column), _mm256_set1_epi8(15));
    let codes = _mm256_or_si256(_mm256_slli_epi16(values(column), 4), values(column + 1));
    let is_start = _mm256_and_si256(load(&MAY_BE_DIGIT, column), load(&MAY_BE_DIGIT, column + 1));
    _mm256_andnot_si256(codes, is_start)
}

#[inline]
fn load(numbers: &Numbers, column: usize) -> __m256i {
    bytemuck::pod_read_unaligned(&numbers[column..column + 32])
}
