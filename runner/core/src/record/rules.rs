//! Every rule about answers and guesses. Each is a function of its arguments alone.
//!
//! They keep two promises. No guess is sent that is known to be wrong, or that would go unjudged.
//! And the site's word is stored only if it is about the user's input: the cookie and the input
//! may belong to different accounts, so at any sign of that, [`Ownership`] must be confirmed.

use common::Part;
use common::harness::is_same_answer;

use super::data::{Hint, PartRecord, Record, Rejection};
use super::decisions::{Belief, Change, Conflict, NoOpenPart, Refusal};
use super::known_answer::{contradicts, is_drawing};
use super::{Guess, Origin, PerPart, Reply, Ruling};
use crate::puzzle::PuzzleId;

/// No puzzle's answer comes near this many bytes, and every system can pass as many to curl.
pub const LONGEST_ANSWER: usize = 4096;

/// Is the user's input known to be that of the cookie's account? It costs a request to find out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ownership {
    Confirmed,
    Unconfirmed,
}

/// A guess that the record has as in flight.
pub struct SentGuess {
    pub guess: Guess,
    /// The guess that was in flight for the same part before this one.
    displaced: Option<String>,
}

// What is known.

/// The recorded answer, unless the site has ruled it out.
pub fn standing_answer(record: &PartRecord) -> Option<&str> {
    record.recorded.as_deref().filter(|answer| check_against_site(record, answer).is_ok())
}

/// The first part that the site is not known to have accepted.
pub fn first_unaccepted_part(record: &Record, puzzle: PuzzleId) -> Option<Part> {
    let mut parts = puzzle.parts_with_answers().iter().copied();
    parts.find(|&part| record.parts[part].accepted.is_none())
}

/// The first guess that still lacks a verdict, and that the puzzle's page could settle.
pub fn guess_in_flight(record: &Record, puzzle: PuzzleId) -> Option<Guess> {
    puzzle.parts_with_answers().iter().find_map(|&part| {
        let answer = record.parts[part].in_flight.clone()?;
        Some(Guess { part, answer })
    })
}

/// The part to send when the user names none: the first that has no known answer.
pub fn next_part(
    record: &Record,
    puzzle: PuzzleId,
    answer_from: Origin,
) -> Result<Part, NoOpenPart> {
    // A drawing that is recorded still needs its letters typed.
    let is_enough = |known: &str| answer_from == Origin::Program || !is_drawing(known);
    for &part in puzzle.parts_with_answers() {
        let record = &record.parts[part];
        if record.accepted.is_none() && !standing_answer(record).is_some_and(is_enough) {
            return Ok(part);
        }
    }
    if let Some(part) = first_unaccepted_part(record, puzzle) {
        return Err(NoOpenPart::OnlyRecorded(part));
    }
    if puzzle.is_last_of_its_year() {
        return Err(NoOpenPart::OnlyLastStar);
    }
    Err(NoOpenPart::BothAccepted)
}

// What may be saved or sent.

/// Refuses an answer that the site's verdicts so far show to be wrong.
pub fn check_against_site(record: &PartRecord, answer: &str) -> Result<(), Refusal> {
    if let Some(accepted) = &record.accepted {
        if contradicts(accepted, answer) {
            return Err(Refusal::DiffersFromAccepted(accepted.clone()));
        }
        return Ok(());
    }
    for rejection in &record.rejections {
        if is_same_answer(&rejection.answer, answer) {
            return Err(Refusal::Rejected(rejection.clone()));
        }
        if lies_beyond(answer, rejection) {
            return Err(Refusal::RuledOut(rejection.clone()));
        }
    }
    Ok(())
}

/// Is `answer` a number at or above one that was too high, or at or below one that was too low?
fn lies_beyond(answer: &str, rejection: &Rejection) -> bool {
    let as_number = |text: &str| text.trim().parse::<i128>();
    let (Ok(answer), Ok(rejected)) = (as_number(answer), as_number(&rejection.answer)) else {
        return false;
    };
    match rejection.hint {
        Hint::TooHigh => answer >= rejected,
        Hint::TooLow => answer <= rejected,
        Hint::None => false,
    }
}

/// Refuses an answer that the site's verdicts or the recorded answer show to be wrong.
fn check_against_record(record: &PartRecord, answer: &str) -> Result<(), Refusal> {
    check_against_site(record, answer)?;
    match standing_answer(record) {
        Some(recorded) if contradicts(recorded, answer) => {
            Err(Refusal::DiffersFromRecorded(recorded.to_owned()))
        }
        _ => Ok(()),
    }
}

/// Records an answer. It replaces another only if the site has ruled that one out.
pub fn save(record: &mut PartRecord, answer: &str) -> Result<(), Refusal> {
    check_against_record(record, answer)?;
    if standing_answer(record).is_some() {
        return Err(Refusal::AlreadyRecorded);
    }
    record.recorded = Some(answer.to_owned());
    Ok(())
}

/// Refuses a guess that it would be a waste to send at the time `now`.
pub fn check_guess(
    record: &Record,
    guess: &Guess,
    part_from: Origin,
    now: u64,
) -> Result<(), Refusal> {
    let answer = guess.answer.as_str();
    let part_record = &record.parts[guess.part];
    check_sendable(answer)?;
    check_against_record(part_record, answer)?;
    if guess.part == Part::Two && part_from == Origin::Program {
        check_differs_from_part_1(&record.parts.part1, answer)?;
    }
    if part_record.accepted.is_some() {
        return Err(Refusal::AlreadyAccepted);
    }
    if now < record.wait_until {
        return Err(Refusal::Waiting { seconds: record.wait_until - now });
    }
    Ok(())
}

/// A part 2 that gives the answer to part 1 is most often a copy that is not changed yet.
fn check_differs_from_part_1(part1: &PartRecord, answer: &str) -> Result<(), Refusal> {
    let is_same = |known: &str| is_same_answer(known, answer);
    if standing_answer(part1).is_some_and(is_same) {
        return Err(Refusal::SameAsRecordedPart1);
    }
    if part1.accepted.as_deref().is_some_and(is_same) {
        return Err(Refusal::SameAsAcceptedPart1);
    }
    Ok(())
}

/// Refuses an answer that cannot be typed into the site's form.
fn check_sendable(answer: &str) -> Result<(), Refusal> {
    if answer.is_empty() {
        Err(Refusal::Empty)
    } else if answer.contains(['\n', '\r']) {
        Err(Refusal::Drawing)
    } else if answer.contains('\0') {
        Err(Refusal::HasNul)
    } else if answer.len() > LONGEST_ANSWER {
        Err(Refusal::TooLong)
    } else {
        Ok(())
    }
}

/// Refuses a guess that is still in flight, but only once. This check comes after all the others,
/// so that no other refusal uses it up.
pub fn hold_back_once(record: &mut Record, guess: &Guess) -> Result<(), Refusal> {
    let in_flight = &mut record.parts[guess.part].in_flight;
    if in_flight.as_ref().is_some_and(|earlier| is_same_answer(earlier, &guess.answer)) {
        *in_flight = None;
        return Err(Refusal::HeldBack);
    }
    Ok(())
}

// What a reply changes.

/// Notes a guess as in flight. The record must reach the disk before the guess is sent.
pub fn mark_sent(record: &mut Record, guess: Guess) -> SentGuess {
    let displaced = record.parts[guess.part].in_flight.replace(guess.answer.clone());
    SentGuess { guess, displaced }
}

/// Undoes [`mark_sent`], for a guess that the site has surely not judged.
pub fn mark_unjudged(record: &mut Record, sent: &SentGuess) {
    record.parts[sent.guess.part].in_flight.clone_from(&sent.displaced);
}

/// Takes in the site's reply. A guess stays in flight unless the reply is clearly about it.
pub fn apply_reply(
    record: &mut Record,
    puzzle: PuzzleId,
    sent: &SentGuess,
    reply: &Reply,
    ownership: Ownership,
    now: u64,
) -> Option<Change> {
    if let Some(seconds) = reply.wait_seconds {
        record.wait_until = now + seconds;
    }
    if reply.is_someone_elses && ownership == Ownership::Unconfirmed {
        return None;
    }
    let Guess { part, answer } = &sent.guess;
    let part_record = &mut record.parts[*part];
    match reply.ruling {
        Ruling::Correct if puzzle.parts_with_answers().contains(part) => {
            accept(part_record, answer)
        }
        Ruling::Correct | Ruling::YearFinished => part_record.in_flight = None,
        Ruling::Wrong(hint) => {
            part_record.in_flight = None;
            part_record.rejections.push(Rejection { answer: answer.clone(), hint });
            return unrecord(part_record, answer);
        }
        Ruling::TooSoon | Ruling::WrongLevel => mark_unjudged(record, sent),
        Ruling::Unknown(_) => {}
    }
    None
}

/// Stores the site's accepted answer, and records it too unless a drawing of it is recorded.
fn accept(record: &mut PartRecord, answer: &str) {
    record.accepted = Some(answer.to_owned());
    record.in_flight = None;
    if standing_answer(record).is_none() {
        record.recorded = Some(answer.to_owned());
    }
}

/// Takes out the recorded answer, if it is `answer`.
fn unrecord(record: &mut PartRecord, answer: &str) -> Option<Change> {
    let answer = record.recorded.take_if(|recorded| is_same_answer(recorded, answer))?;
    Some(Change::Unrecorded { answer })
}

// What a page changes.

/// Takes in the answers that the puzzle's page shows as accepted. `guess` is the one that the page
/// was read for, if any. A page that contradicts it or the record changes nothing, unless the
/// input's ownership is confirmed.
pub fn apply_page(
    record: &mut Record,
    on_page: &PerPart<Option<String>>,
    guess: Option<&Guess>,
    ownership: Ownership,
) -> Result<Vec<Change>, Conflict> {
    if ownership == Ownership::Unconfirmed {
        check_page(record, on_page, guess)?;
    }
    let mut changes = Vec::new();
    for part in Part::BOTH {
        let part_record = &mut record.parts[part];
        if let Some(answer) = &on_page[part] {
            let replaced = contradicted_belief(part_record, Some(answer));
            if replaced.is_some() || part_record.accepted.is_none() {
                accept(part_record, answer);
                changes.push(Change::Accepted { part, answer: answer.clone(), replaced });
            }
        } else if let Some(answer) = part_record.accepted.take() {
            changes.extend(unrecord(part_record, &answer));
            changes.push(Change::Unsolved { part, answer });
        }
    }
    Ok(changes)
}

/// Fails if the page contradicts the guess or the record.
fn check_page(
    record: &Record,
    on_page: &PerPart<Option<String>>,
    guess: Option<&Guess>,
) -> Result<(), Conflict> {
    if let Some(Guess { part, answer }) = guess
        && on_page[*part].as_ref().is_some_and(|accepted| !is_same_answer(accepted, answer))
    {
        let ours = Belief::Answer(answer.clone());
        return Err(Conflict { part: *part, on_page: on_page[*part].clone(), ours });
    }
    for part in Part::BOTH {
        if let Some(ours) = contradicted_belief(&record.parts[part], on_page[part].as_deref()) {
            return Err(Conflict { part, on_page: on_page[part].clone(), ours });
        }
    }
    Ok(())
}

/// What in the record cannot be right, if the site has accepted `on_page`, or has accepted nothing.
fn contradicted_belief(record: &PartRecord, on_page: Option<&str>) -> Option<Belief> {
    let Some(on_page) = on_page else { return record.accepted.clone().map(Belief::Answer) };
    for ours in [&record.accepted, &record.recorded, &record.in_flight].into_iter().flatten() {
        if contradicts(ours, on_page) {
            return Some(Belief::Answer(ours.clone()));
        }
    }
    match check_against_site(record, on_page) {
        Ok(()) => None,
        Err(_) => Some(Belief::Rejection),
    }
}
