//! `fetch DAY`: saves the user's input, and the answers that the site has accepted.

use anyhow::Result;
use common::Part;
use common::harness::input_path;

use crate::answers::{Account, is_missing};
use crate::calendar::{Clock, PuzzleId};
use crate::files::short;
use crate::site::Client;
use crate::store::Record;
use crate::terminal::print_line;

pub fn fetch(puzzle: PuzzleId, wants_answers: bool, clock: Clock) -> Result<()> {
    let input = input_path(puzzle.year, puzzle.day);
    if !wants_answers && !is_missing(&input)? {
        return print_line(format!("{} is already there, so nothing was sent.", short(&input)));
    }
    let mut account = Account::new(Client::new(puzzle, clock)?);
    account.fetch_input()?;
    if !wants_answers {
        return Ok(());
    }
    let page = account.page()?;
    account.take_page(&page, &mut Record::lock(&input)?)?;
    print_line(match page.accepted(Part::One) {
        Some(_) => "The stored answers are those on the puzzle's page.",
        None => "The puzzle's page shows no accepted answer.",
    })
}
