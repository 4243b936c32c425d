//! What the input and `--turns` may look like.

use anyhow::{Context, Result, ensure};
use common::parse::{error_at, lines, number};

/// Keeps every turn within the 32 bits of a table slot.
const MOST_TURNS: u32 = 4_000_000_000;

/// One row of numbers, or one column.
pub fn starting_numbers(input: &str) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    for (rows_above, row) in lines(input).enumerate() {
        for place in row.strip_suffix([',', ';']).unwrap_or(row).split([',', ';']) {
            let mut words = place.split_whitespace();
            // An empty place still goes to `number`, which words the error.
            for word in [words.next().unwrap_or(place)].into_iter().chain(words) {
                numbers.push(number(word)?);
            }
        }
        if rows_above > 0 && numbers.len() > rows_above + 1 {
            let message = "expected one row or one column of numbers, found several of each";
            return Err(error_at(row, message));
        }
    }
    Ok(numbers)
}

/// Digits, with `_` or `,` allowed between them.
pub fn turns(value: &str) -> Result<u32> {
    let groups = value.trim().split(['_', ',']);
    let is_digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    ensure!(groups.clone().all(is_digits), "expected a whole number, such as 30_000_000");
    let turns = groups.collect::<String>().parse().ok();
    turns
        .filter(|turns| (1..=MOST_TURNS).contains(turns))
        .context("expected a turn from 1 to the limit of 4,000,000,000")
}
