//! Step 4: an answer against the record.

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{format_seconds, printable};
use itertools::Itertools;

use crate::files::check_writable;
use crate::store::{Guess, KnownAnswer, Record, contradicts};

/// A drawing that `--save` has recorded still needs its letters typed.
pub fn first_open_part(record: &Record, is_typed: bool) -> Result<Part> {
    let counts = |known: &KnownAnswer| !is_typed || !known.answer.contains('\n');
    let part = Part::BOTH.into_iter().find(|&part| !record.known(part).iter().any(counts));
    part.context("both parts already have an answer")
}

/// Fails if what is stored shows the answer to be wrong.
pub fn check_answer(record: &Record, part: Part, answer: &str) -> Result<()> {
    record.guesses.check(part, answer)?;
    if let Some(known) = record.known(part).iter().find(|it| contradicts(&it.answer, answer)) {
        let file = &record.answers.name;
        bail!("{file} has {}. If that is wrong, remove it", printable(&known.answer));
    }
    Ok(())
}

/// Fails also if sending it would waste a guess. `has_part` is whether the user said `--part`.
pub fn admit_guess(record: &mut Record, guess: &Guess, has_part: bool, now: u64) -> Result<()> {
    let Guess { part, ref answer } = *guess;
    let shown = printable(answer);
    ensure!(!answer.is_empty(), "the answer to part {part} is empty");
    if answer.contains(['\n', '\r']) {
        let drawing = answer.lines().map(printable).join("\n");
        bail!("the answer is several lines long, so read it, and use `--answer TEXT`:\n{drawing}");
    }
    check_answer(record, part, answer)?;

    let of_part_1 = record.known(Part::One).into_iter().find(|known| known.answer == *answer);
    if let (Part::Two, false, Some(known)) = (part, has_part, of_part_1) {
        let file = known.file.unwrap_or_default();
        bail!("part 2 gives {shown}, which {file} has for part 1. If you mean it, use `--part 2`");
    }
    let file = &record.guesses.file.name;
    let is_open = record.guesses.accepted(part).is_none();
    ensure!(is_open, "the site has already accepted {shown} for part {part} ({file})");
    let left = record.guesses.wait_until()?.saturating_sub(now);
    ensure!(left == 0, "the site wants you to wait another {} ({file})", format_seconds(left));
    // The guesses are written before anything is sent, so they need no such check.
    check_writable(&record.answers.path).context("the site's reply could not be stored")?;

    // This holds a guess back only once, so it comes last: no other refusal may use it up.
    if record.guesses.sent(part).as_ref() == Some(answer) {
        record.guesses.set_sent(part, None)?;
        bail!("{shown} may have been rejected already. To send it all the same, run this again");
    }
    Ok(())
}
