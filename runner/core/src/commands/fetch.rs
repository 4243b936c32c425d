//! `fetch DAY`: saves the user's input, and the answers that the site has accepted.

use anyhow::Result;
use harness::output::display_path;

use crate::answers::{Account, Heard, is_input_missing};
use crate::clock::Clock;
use crate::puzzle::PuzzleId;
use crate::site::Cookie;
use crate::terminal::print_line;

/// What is to be fetched.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Input,
    InputAndAnswers,
}

pub fn fetch(puzzle: PuzzleId, wanted: Wanted, clock: Clock) -> Result<()> {
    let input = puzzle.input_path();
    if wanted == Wanted::Input && !is_input_missing(&input)? {
        let input = display_path(&input);
        return print_line(format!("{input} is already there, so nothing was sent."));
    }
    let mut account = Account::new(puzzle, Cookie::require()?, clock)?;
    account.overrules_record = wanted == Wanted::InputAndAnswers;
    account.fetch_input()?;
    if wanted == Wanted::Input {
        return Ok(());
    }
    let Heard { said: page, stored } = account.fetch_answers()?;
    stored?;
    if page.accepted.part1.is_some() {
        print_line("The stored answers are those on the puzzle's page.")
    } else {
        print_line("The puzzle's page shows no accepted answer.")
    }
}
