//! Every rule about answers and guesses. Each is a function of its arguments alone.
//!
//! They keep two promises. No guess is sent that is known to be wrong, that would go unjudged, or
//! that there is no reason to believe. And an answer that was only saved decides nothing.

use harness::record::{
    Author, PartRecord, Record, Recorded, Rejection, contradicts, is_drawing, is_same_answer,
};
use harness::{Part, PerPart};

use super::decisions::{News, NoOpenPart, Refusal};
use super::{Guess, Origin, Proposal, Reply, Ruling};
use crate::puzzle::PuzzleId;

/// No puzzle's answer comes near this many bytes, and every system can pass as many to curl.
pub const LONGEST_ANSWER: usize = 4096;

/// Words that a day prints when it has found nothing, or is not finished.
const PLACEHOLDERS: [&str; 10] =
    ["none", "nan", "inf", "-inf", "true", "false", "error", "todo", "unimplemented", "unsolved"];

/// Numbers that a search starts from, and so gives when it has found nothing.
const SENTINELS: [i128; 7] = [
    -1,
    i32::MIN as i128,
    i32::MAX as i128,
    u32::MAX as i128,
    i64::MIN as i128,
    i64::MAX as i128,
    u64::MAX as i128,
];

/// A guess that the record has as in flight.
pub struct SentGuess {
    pub guess: Guess,
    /// The record of its part, as that was before.
    before: PartRecord,
}

// What is known.

/// The answer that the user stands behind: one that is recorded, is not merely saved, and is not
/// ruled out by the site.
fn own_answer(record: &PartRecord) -> Option<&str> {
    let recorded = record.standing().filter(|recorded| recorded.author == Author::User)?;
    Some(&recorded.answer)
}

/// Is this very answer recorded, so that there is nothing to save?
pub fn is_recorded(record: &PartRecord, answer: &str) -> bool {
    record.recorded.as_ref().is_some_and(|recorded| is_same_answer(&recorded.answer, answer))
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
pub fn next_part(record: &Record, puzzle: PuzzleId, origin: Origin) -> Result<Part, NoOpenPart> {
    // A drawing that is recorded still needs its letters typed.
    let is_enough = |known: &str| origin == Origin::Computed || !is_drawing(known);
    for &part in puzzle.parts_with_answers() {
        let record = &record.parts[part];
        if record.accepted.is_none() && !own_answer(record).is_some_and(is_enough) {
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

/// Records an answer as saved. It replaces another only if the site has ruled that one out.
pub fn save(record: &mut Record, proposal: &Proposal) -> Result<(), Refusal> {
    let Guess { part, answer } = &proposal.guess;
    if !is_drawing(answer) {
        check_sendable(answer)?;
    }
    check_believable(record, proposal)?;
    let record = &mut record.parts[*part];
    match record.standing() {
        Some(other) if contradicts(&other.answer, answer) => {
            return Err(Refusal::DiffersFromRecorded(other.answer.clone()));
        }
        Some(_) => return Err(Refusal::AlreadyRecorded),
        None => record.recorded = Some(Recorded { answer: answer.clone(), author: Author::Save }),
    }
    Ok(())
}

/// Refuses a guess that it would be a waste to send at the time `now`.
pub fn check_guess(record: &Record, proposal: &Proposal, now: u64) -> Result<(), Refusal> {
    check_sendable(&proposal.guess.answer)?;
    check_believable(record, proposal)?;
    if record.parts[proposal.guess.part].accepted.is_some() {
        return Err(Refusal::AlreadyAccepted);
    }
    if now < record.wait_until {
        return Err(Refusal::Waiting { seconds: record.wait_until - now });
    }
    Ok(())
}

/// Refuses an answer that cannot be typed into the site's form.
fn check_sendable(answer: &str) -> Result<(), Refusal> {
    if answer.is_empty() {
        Err(Refusal::Empty)
    } else if is_drawing(answer) {
        Err(Refusal::Drawing)
    } else if answer.contains('\0') {
        Err(Refusal::HasNul)
    } else if answer.len() > LONGEST_ANSWER {
        Err(Refusal::TooLong)
    } else {
        Ok(())
    }
}

/// Refuses an answer that is known to be wrong, or that is more likely a bug's than the puzzle's.
fn check_believable(record: &Record, proposal: &Proposal) -> Result<(), Refusal> {
    let Guess { part, answer } = &proposal.guess;
    let part_record = &record.parts[*part];
    if let Some(objection) = part_record.objection_to(answer) {
        return Err(Refusal::Site(objection));
    }
    if let Some(own) = own_answer(part_record)
        && contradicts(own, answer)
    {
        return Err(Refusal::DiffersFromRecorded(own.to_owned()));
    }
    if part_record.accepted.as_ref().is_some_and(|accepted| is_same_answer(accepted, answer)) {
        return Ok(());
    }
    if proposal.origin == Origin::Computed && is_doubtful(answer) {
        return Err(Refusal::Doubtful);
    }
    if proposal.origin != Origin::TypedWithPart && repeats_part_1(record, proposal) {
        return Err(Refusal::SameAsPart1);
    }
    Ok(())
}

/// Is a computed answer more likely a bug's or a stub's than the puzzle's?
pub fn is_doubtful(answer: &str) -> bool {
    !is_drawing(answer) && !looks_like_answer(answer)
}

/// Real answers are ASCII letters and digits, with at most `,`, `-` and `=` among them. None is zero,
/// a sentinel or a placeholder, which are what a day gives when it has found nothing.
fn looks_like_answer(answer: &str) -> bool {
    let is_usual = |it: char| it.is_ascii_alphanumeric() || ",-=".contains(it);
    let has_more_than_zeros = answer.contains(|it: char| it.is_ascii_alphanumeric() && it != '0');
    let is_placeholder = PLACEHOLDERS.iter().any(|word| answer.eq_ignore_ascii_case(word));
    let is_sentinel = answer.parse().is_ok_and(|number| SENTINELS.contains(&number));
    answer.chars().all(is_usual) && has_more_than_zeros && !is_placeholder && !is_sentinel
}

/// Is it a part 2 that gives the answer to part 1? That is most often a copy that is not changed yet.
fn repeats_part_1(record: &Record, proposal: &Proposal) -> bool {
    let part1 = &record.parts.part1;
    let answers =
        [part1.accepted.as_deref(), own_answer(part1), proposal.computed_part1.as_deref()];
    let is_same = |other: &str| is_same_answer(other, &proposal.guess.answer);
    proposal.guess.part == Part::Two && answers.into_iter().flatten().any(is_same)
}

/// Refuses a guess that was sent before and got no verdict, but only once. This check comes after all
/// the others, so that no other refusal uses it up.
pub fn hold_back_once(record: &mut Record, guess: &Guess) -> Result<(), Refusal> {
    let record = &mut record.parts[guess.part];
    let is_guess = |earlier: &String| is_same_answer(earlier, &guess.answer);
    if !record.in_flight.iter().chain(&record.unjudged).any(is_guess) {
        return Ok(());
    }
    record.in_flight.take_if(|earlier| is_guess(earlier));
    record.unjudged.retain(|earlier| !is_guess(earlier));
    Err(Refusal::HeldBack)
}

// What a reply changes.

/// Notes a guess as in flight. The record must reach the disk before the guess is sent.
pub fn mark_sent(record: &mut Record, guess: Guess) -> SentGuess {
    let record = &mut record.parts[guess.part];
    let before = record.clone();
    if let Some(earlier) = record.in_flight.replace(guess.answer.clone()) {
        record.unjudged.push(earlier);
    }
    SentGuess { guess, before }
}

/// Undoes [`mark_sent`], for a guess that the site has surely not judged.
pub fn unmark_sent(record: &mut Record, sent: &SentGuess) {
    record.parts[sent.guess.part].clone_from(&sent.before);
}

/// Takes in the site's reply. A guess stays in flight unless the reply is clearly about it.
pub fn apply_reply(
    record: &mut Record,
    puzzle: PuzzleId,
    sent: &SentGuess,
    reply: &Reply,
    now: u64,
) -> Option<News> {
    if let Some(seconds) = reply.wait_seconds {
        record.wait_until = now + seconds;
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
        Ruling::TooSoon | Ruling::WrongLevel => unmark_sent(record, sent),
        Ruling::Unknown(_) => {}
    }
    None
}

/// Stores the site's accepted answer, and records it too unless the user has a drawing of it.
fn accept(record: &mut PartRecord, answer: &str) {
    record.accepted = Some(answer.to_owned());
    record.in_flight = None;
    record.unjudged.clear();
    if !own_answer(record).is_some_and(is_drawing) {
        record.recorded = Some(Recorded { answer: answer.to_owned(), author: Author::User });
    }
}

/// Takes out the recorded answer, if it is `answer`.
fn unrecord(record: &mut PartRecord, answer: &str) -> Option<News> {
    let recorded = record.recorded.take_if(|recorded| is_same_answer(&recorded.answer, answer))?;
    Some(News::Unrecorded { answer: recorded.answer })
}

// What a page changes.

/// The first answer, accepted or the user's own, that the puzzle's page would replace or remove.
pub fn answer_against_page(record: &Record, on_page: &PerPart<Option<String>>) -> Option<Guess> {
    Part::BOTH.into_iter().find_map(|part| {
        let record = &record.parts[part];
        let answer = record.accepted.as_deref().or(own_answer(record))?;
        let is_lost = match &on_page[part] {
            Some(shown) => contradicts(shown, answer),
            None => record.accepted.is_some(),
        };
        is_lost.then(|| Guess { part, answer: answer.to_owned() })
    })
}

/// Takes in the answers that the puzzle's page shows as accepted. There is news exactly if that has
/// changed the record.
pub fn apply_page(record: &mut Record, on_page: &PerPart<Option<String>>) -> Vec<News> {
    let mut news = Vec::new();
    for part in Part::BOTH {
        let record = &mut record.parts[part];
        if let Some(answer) = &on_page[part] {
            let recorded = record.recorded.as_ref().map(|recorded| &recorded.answer);
            let mut ours = record.accepted.iter().chain(recorded);
            let replaced = ours.find(|ours| contradicts(ours, answer)).cloned();
            if replaced.is_some() || record.accepted.is_none() || record.recorded.is_none() {
                accept(record, answer);
                news.push(News::Accepted { part, answer: answer.clone(), replaced });
            }
        } else if let Some(answer) = record.accepted.take() {
            news.extend(unrecord(record, &answer));
            news.push(News::Unsolved { part, answer });
        }
    }
    news
}
