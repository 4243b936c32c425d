//! `runner fetch`: saves the user's input, and the answers that the site has accepted.

use std::path::Path;

use anyhow::{Context, Result};
use common::Part;
use common::harness::{check_links, input_path, note, printable, read_text};

use crate::calendar::{Clock, PuzzleId, last_day};
use crate::files::{Draft, create_folder_for, short};
use crate::site::{Client, Page, Trouble};
use crate::store::Record;
use crate::terminal::print_line;

pub fn fetch(puzzle: PuzzleId, wants_answers: bool, clock: Clock) -> Result<()> {
    let input = input_path(puzzle.year, puzzle.day);
    if is_missing(&input)? {
        download(puzzle, &input, clock)?;
    } else if !wants_answers {
        print_line(format!("{} is already there, so nothing was sent.", short(&input)))?;
    }
    if wants_answers { fetch_answers(puzzle, &input, clock) } else { Ok(()) }
}

fn fetch_answers(puzzle: PuzzleId, input: &Path, clock: Clock) -> Result<()> {
    let guesses = Record::lock(input)?.guesses;
    let has_part_2 = puzzle.day != last_day(puzzle.year);
    if guesses.accepted(Part::One).is_some()
        && (guesses.accepted(Part::Two).is_some() || !has_part_2)
    {
        return print_line("The accepted answers are already there, so nothing was sent.");
    }
    let Some(page) = page_or_note(Client::new(puzzle, clock)?.page())? else { return Ok(()) };
    if !page.shows_an_answer() {
        return print_line("The puzzle's page shows no accepted answer.");
    }
    keep_accepted(&page, &mut Record::lock(input)?)
}

/// Is there nothing to lose: no file, or a blank one?
pub fn is_missing(input: &Path) -> Result<bool> {
    check_links(input)?;
    let exists = input.try_exists().with_context(|| format!("cannot look for {}", short(input)))?;
    Ok(!exists || read_text(input).is_ok_and(|text| text.is_empty()))
}

pub fn download(puzzle: PuzzleId, path: &Path, clock: Clock) -> Result<()> {
    let shown = short(path);
    let client = Client::new(puzzle, clock)?;
    // No request is spent on an input that could not be saved.
    create_folder_for(path)?;
    Draft::of_bytes(path, b"")?;
    let input = client.input()?;
    let draft = Draft::of_bytes(path, &input)?;
    if !is_missing(path)? {
        return print_line(format!("{shown} was saved in the meantime, and is left as it is."));
    }
    draft.publish()?;
    print_line(format!("Saved {shown} ({} bytes).", input.len()))
}

/// A page that fails costs only a note. A sign of a bad cookie is an error, since more requests
/// would fail too.
pub fn page_or_note(page: Result<Page>) -> Result<Option<Page>> {
    match page {
        Err(error) if Trouble::of(&error).is_some_and(|it| it.may_be_the_cookie) => Err(error),
        page => Ok(page.inspect_err(note_unread).ok()),
    }
}

pub fn note_unread(error: &anyhow::Error) {
    note(format_args!("The puzzle's page was not read: {error:#}"));
}

/// Stores the page's answers as a correct `submit` does. None that is stored is replaced.
pub fn keep_accepted(page: &Page, record: &mut Record) -> Result<()> {
    for part in Part::BOTH {
        let Some(answer) = page.accepted(part) else { continue };
        let shown = printable(answer);
        if record.guesses.accepted(part).is_none() {
            record.accept(part, answer)?;
            note(format_args!(
                "The site has accepted {shown} for part {part}, which is now stored."
            ));
        }
        let stored = [record.guesses.accepted(part), record.recorded(part)];
        if let Some(other) = stored.iter().flatten().find(|it| *it != answer && !it.contains('\n'))
        {
            let other = printable(other);
            note(format_args!(
                "Part {part}: the page shows {shown}, but {other} is stored, and stays."
            ));
        }
    }
    Ok(())
}
