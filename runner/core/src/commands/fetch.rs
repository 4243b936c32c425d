//! `fetch DAY`: saves the user's input, and the answers that the site has accepted.

use anyhow::Result;
use common::Part;

use crate::answers::{Account, is_missing};
use crate::calendar::{Clock, PuzzleId};
use crate::files::display_path;
use crate::site::Cookie;
use crate::terminal::print_line;

pub fn fetch(puzzle: PuzzleId, wants_answers: bool, clock: Clock) -> Result<()> {
    let input = puzzle.input();
    if !wants_answers && !is_missing(&input)? {
        return print_line(format!(
            "{} is already there, so nothing was sent.",
            display_path(&input)
        ));
    }
    let mut account = Account::new(puzzle, Cookie::require()?, clock)?;
    account.fetch_input()?;
    if !wants_answers {
        return Ok(());
    }
    print_line(match account.fetch_answers()?.accepted(Part::One) {
        Some(_) => "The stored answers are those on the puzzle's page.",
        None => "The puzzle's page shows no accepted answer.",
    })
}
