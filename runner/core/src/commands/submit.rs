//! `submit`: sends one answer, unless it is known to be a waste of a guess.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::Part;
use common::harness::{check_links, note, trim_answer};

use crate::answers::{Account, Author, admit_guess, first_open_part};
use crate::calendar::Clock;
use crate::files::{display_path, exists};
use crate::site::Cookie;
use crate::store::{Guess, Record};

pub struct Submission<'a> {
    pub author: Author<'a>,
    pub part: Option<Part>,
    /// What the user has typed, in place of what the day would give.
    pub answer: Option<String>,
}

pub fn submit(asked: &Submission, clock: Clock) -> Result<ExitCode> {
    let prepared = prepare(asked, clock).inspect_err(|_| note("Nothing was sent."))?;
    let Some((mut account, guess, mut record)) = prepared else { return Ok(ExitCode::SUCCESS) };
    let Author { name, puzzle, .. } = &asked.author;
    note(format_args!("Answering {puzzle}, part {}, from {name}.", guess.part));
    let is_correct = account.send(&guess, &mut record)?;
    Ok(if is_correct { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A guess that has passed every check, with its record still locked. `None` if what is asked for was
/// sent last time, and has turned out to be correct.
fn prepare(asked: &Submission, clock: Clock) -> Result<Option<(Account, Guess, Record)>> {
    let author = &asked.author;
    let typed = asked.answer.as_deref().map(trim_answer);
    let input = author.puzzle.input();
    check_links(&input)?;
    let how = format!("To download it: cargo start {}", author.name);
    ensure!(exists(&input), "you have no input at {}. {how}", display_path(&input));
    let mut account = Account::new(author.puzzle, Cookie::require()?, clock)?;

    let mut record = Record::lock(&input)?;
    // A guess that got no verdict is looked up first, and its part is the one to go on with.
    let sent = |part| Some(Guess { part, answer: record.guesses.sent(part)? });
    let earlier = sent(Part::One).or(sent(Part::Two));
    if let Some(earlier) = &earlier {
        let is_correct = account.settle(earlier, &mut record)?;
        let is_same_part = asked.part.is_none_or(|part| part == earlier.part);
        if is_correct && is_same_part && typed.is_none_or(|typed| typed == earlier.answer) {
            return Ok(None);
        }
    }
    let part = match asked.part.or(earlier.map(|earlier| earlier.part)) {
        Some(part) => part,
        None => first_open_part(&record, typed.is_some())?,
    };
    // Solving may take long, and other runs must not wait for it.
    drop(record);

    author.check_input(&input)?;
    let answer = match typed {
        Some(typed) => typed.to_owned(),
        None => trim_answer(&author.solve(&input, part)?).to_owned(),
    };
    let guess = Guess { part, answer };
    let mut record = Record::lock(&input)?;
    admit_guess(&mut record, &guess, asked.part.is_some(), clock.seconds())?;
    Ok(Some((account, guess, record)))
}
