//! The rules, as tables.

use common::Part::{self, One, Two};

use super::data::{Hint, PartRecord, Record, Rejection};
use super::rules::*;
use super::{Guess, NoOpenPart, Origin, PerPart, Refusal, Reply, Ruling};
use crate::puzzle::PuzzleId;

const USUAL_DAY: PuzzleId = PuzzleId { year: 2023, day: 2 };
const LAST_DAY: PuzzleId = PuzzleId { year: 2023, day: 25 };
const DRAWING: &str = "#.\n.#";

/// A part's record from a list of facts, such as `recorded 8, high 9`.
fn part(facts: &str) -> PartRecord {
    let mut record = PartRecord::default();
    for fact in facts.split_terminator(", ") {
        let (kind, answer) = fact.split_once(' ').unwrap();
        match kind {
            "recorded" => record.recorded = Some(answer.into()),
            "accepted" => record.accepted = Some(answer.into()),
            "sent" => record.in_flight = Some(answer.into()),
            "high" => record.rejections.push(rejection(answer, Hint::TooHigh)),
            "low" => record.rejections.push(rejection(answer, Hint::TooLow)),
            "wrong" => record.rejections.push(rejection(answer, Hint::None)),
            _ => panic!("no such fact: {fact}"),
        }
    }
    record
}

fn record(part1: &str, part2: &str) -> Record {
    Record { parts: PerPart { part1: part(part1), part2: part(part2) }, wait_until: 0 }
}

fn rejection(answer: &str, hint: Hint) -> Rejection {
    Rejection { answer: answer.into(), hint }
}

fn guess(part: Part, answer: &str) -> Guess {
    Guess { part, answer: answer.into() }
}

fn reply(ruling: Ruling) -> Reply {
    Reply { ruling, is_someone_elses: false, wait_seconds: None }
}

#[test]
fn the_next_part_is_the_first_with_no_known_answer() {
    use NoOpenPart::*;

    for (puzzle, part1, part2, wanted) in [
        (USUAL_DAY, "", "", Ok(One)),
        (USUAL_DAY, "", "recorded 2", Ok(One)),
        (USUAL_DAY, "recorded 1, wrong 1", "", Ok(One)),
        (USUAL_DAY, "recorded 1", "", Ok(Two)),
        (USUAL_DAY, "accepted 1", "sent 2", Ok(Two)),
        (USUAL_DAY, "recorded 1", "recorded 2", Err(OnlyRecorded(One))),
        (USUAL_DAY, "accepted 1", "recorded 2", Err(OnlyRecorded(Two))),
        (USUAL_DAY, "accepted 1", "accepted 2", Err(BothAccepted)),
        (LAST_DAY, "", "", Ok(One)),
        (LAST_DAY, "recorded 1", "", Err(OnlyRecorded(One))),
        (LAST_DAY, "accepted 1", "", Err(OnlyLastStar)),
        (LAST_DAY, "accepted 1", "sent 0", Err(OnlyLastStar)),
    ] {
        for origin in [Origin::User, Origin::Program] {
            assert_eq!(
                next_part(&record(part1, part2), puzzle, origin),
                wanted,
                "{part1}; {part2}"
            );
        }
    }
}

#[test]
fn a_recorded_drawing_still_needs_its_letters_typed() {
    let record = record(&format!("recorded {DRAWING}"), "");
    assert_eq!(next_part(&record, USUAL_DAY, Origin::User), Ok(One));
    assert_eq!(next_part(&record, USUAL_DAY, Origin::Program), Ok(Two));
}

#[test]
fn a_guess_for_the_last_star_is_never_looked_up() {
    assert_eq!(guess_in_flight(&record("", "sent 0"), USUAL_DAY), Some(guess(Two, "0")));
    assert_eq!(guess_in_flight(&record("", "sent 0"), LAST_DAY), None);
}

#[test]
fn a_guess_is_refused_if_it_would_be_wasted() {
    use Refusal::*;

    for (facts, answer, wanted) in [
        ("", "5", Ok(())),
        ("", "", Err(Empty)),
        ("", DRAWING, Err(Drawing)),
        ("", "a\0b", Err(HasNul)),
        ("", &"1".repeat(LONGEST_ANSWER), Ok(())),
        ("", &"1".repeat(LONGEST_ANSWER + 1), Err(TooLong)),
        ("wrong 5", "5", Err(Rejected(rejection("5", Hint::None)))),
        ("wrong 5", "6", Ok(())),
        ("high 9", "10", Err(RuledOut(rejection("9", Hint::TooHigh)))),
        ("high 9", "09", Err(RuledOut(rejection("9", Hint::TooHigh)))),
        ("low -3", "-4", Err(RuledOut(rejection("-3", Hint::TooLow)))),
        ("low 4, high 6", "5", Ok(())),
        ("high 9", "ABC", Ok(())),
        ("recorded 5", "5", Ok(())),
        ("recorded 7", "5", Err(DiffersFromRecorded("7".into()))),
        ("recorded 7, high 7", "5", Ok(())),
        (&format!("recorded {DRAWING}"), "AB", Ok(())),
        ("accepted 7", "5", Err(DiffersFromAccepted("7".into()))),
        ("accepted 5", "5", Err(AlreadyAccepted)),
    ] {
        let checked = check_guess(&record(facts, ""), &guess(One, answer), Origin::Program, 0);
        assert_eq!(checked, wanted, "{facts}: {answer}");
    }
}

#[test]
fn part_2_repeats_part_1_only_if_the_user_named_the_part() {
    let check = |origin| check_guess(&record("accepted 5", ""), &guess(Two, "5"), origin, 0);
    assert_eq!(check(Origin::Program), Err(Refusal::SameAsAcceptedPart1));
    assert_eq!(check(Origin::User), Ok(()));
}

#[test]
fn no_guess_goes_before_the_waiting_time_is_over() {
    let record = Record { wait_until: 60, ..Record::default() };
    let check_at = |now| check_guess(&record, &guess(One, "5"), Origin::User, now);
    assert_eq!(check_at(59), Err(Refusal::Waiting { seconds: 1 }));
    assert_eq!(check_at(60), Ok(()));
}

#[test]
fn a_guess_in_flight_is_held_back_once_and_no_other_is() {
    let mut record = record("sent 5", "");
    assert_eq!(hold_back_once(&mut record, &guess(One, "6")), Ok(()));
    assert_eq!(hold_back_once(&mut record, &guess(Two, "5")), Ok(()));
    assert_eq!(hold_back_once(&mut record, &guess(One, "5")), Err(Refusal::HeldBack));
    assert_eq!(hold_back_once(&mut record, &guess(One, "5")), Ok(()));
}

#[test]
fn saving_replaces_only_an_answer_that_the_site_has_ruled_out() {
    for (before, answer, after) in [
        ("", "5", Some("recorded 5")),
        ("recorded 9, high 9", "5", Some("recorded 5, high 9")),
        ("recorded 9, accepted 5", "5", Some("recorded 5, accepted 5")),
        ("recorded 9", "5", None),
        ("accepted 9", "5", None),
        ("low 7", "5", None),
        ("recorded AB", DRAWING, None),
    ] {
        let mut record = part(before);
        assert_eq!(save(&mut record, answer).is_ok(), after.is_some(), "{before}");
        assert_eq!(record, part(after.unwrap_or(before)));
    }
}

#[test]
fn a_reply_settles_a_guess_only_if_it_is_a_verdict() {
    for (before, ruling, after) in [
        ("", Ruling::Correct, "recorded 5, accepted 5"),
        ("recorded 9, high 9", Ruling::Correct, "recorded 5, accepted 5, high 9"),
        ("recorded 5", Ruling::Wrong(Hint::TooLow), "low 5"),
        ("sent 4", Ruling::Wrong(Hint::None), "wrong 5"),
        ("", Ruling::TooSoon, ""),
        ("sent 4", Ruling::WrongLevel, "sent 4"),
        ("", Ruling::Unknown(String::new()), "sent 5"),
    ] {
        let mut changed = record(before, "");
        let sent = mark_sent(&mut changed, guess(One, "5"));
        apply_reply(&mut changed, USUAL_DAY, &sent, &reply(ruling), Ownership::Unconfirmed, 0);
        assert_eq!(changed, record(after, ""), "{before}");
    }
}

#[test]
fn a_rejection_that_speaks_of_someone_else_counts_only_for_our_own_input() {
    let reply = Reply {
        ruling: Ruling::Wrong(Hint::TooLow),
        is_someone_elses: true,
        wait_seconds: Some(60),
    };
    for (ownership, after) in [(Ownership::Confirmed, "low 5"), (Ownership::Unconfirmed, "sent 5")]
    {
        let mut changed = Record::default();
        let sent = mark_sent(&mut changed, guess(One, "5"));
        apply_reply(&mut changed, USUAL_DAY, &sent, &reply, ownership, 100);
        assert_eq!(changed, Record { wait_until: 160, ..record(after, "") });
    }
}

#[test]
fn the_last_star_stores_no_answer() {
    for ruling in [Ruling::YearFinished, Ruling::Correct] {
        let mut changed = record("accepted 1", "");
        let sent = mark_sent(&mut changed, guess(Two, "0"));
        apply_reply(&mut changed, LAST_DAY, &sent, &reply(ruling), Ownership::Unconfirmed, 0);
        assert_eq!(changed, record("accepted 1", ""));
    }
}

#[test]
fn a_page_that_contradicts_nothing_is_believed_at_once() {
    for (before, on_page, after) in [
        ("", None, ""),
        ("recorded 5, sent 5", None, "recorded 5, sent 5"),
        ("", Some("5"), "recorded 5, accepted 5"),
        ("sent 5, high 9", Some("5"), "recorded 5, accepted 5, high 9"),
        ("recorded #.\n.#", Some("AB"), "recorded #.\n.#, accepted AB"),
    ] {
        let mut changed = record(before, "");
        let on_page = PerPart { part1: on_page.map(String::from), part2: None };
        apply_page(&mut changed, &on_page, None, Ownership::Unconfirmed).unwrap();
        assert_eq!(changed, record(after, ""), "{before}");
    }
}

#[test]
fn a_page_that_contradicts_us_is_believed_only_for_our_own_input() {
    for (before, looked_up, on_page, after) in [
        ("recorded 9", None, Some("5"), "recorded 5, accepted 5"),
        ("accepted 9", None, Some("5"), "recorded 5, accepted 5"),
        ("sent 9", None, Some("5"), "recorded 5, accepted 5"),
        ("high 4", None, Some("5"), "recorded 5, accepted 5, high 4"),
        ("", Some(guess(One, "9")), Some("5"), "recorded 5, accepted 5"),
        ("recorded 9, accepted 9", None, None, ""),
    ] {
        let mut changed = record(before, "");
        let on_page = PerPart { part1: on_page.map(String::from), part2: None };
        let guess = looked_up.as_ref();
        assert!(apply_page(&mut changed, &on_page, guess, Ownership::Unconfirmed).is_err());
        assert_eq!(changed, record(before, ""));
        apply_page(&mut changed, &on_page, guess, Ownership::Confirmed).unwrap();
        assert_eq!(changed, record(after, ""), "{before}");
    }
}
