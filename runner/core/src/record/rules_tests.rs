//! The rules, as tables.

use harness::Part::{self, One, Two};
use harness::PerPart;
use harness::record::{Author, Hint, Objection, PartRecord, Record, Recorded, Rejection};

use super::rules::*;
use super::{Guess, NoOpenPart, Origin, Proposal, Refusal, Reply, Ruling};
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
            "recorded" => record.recorded = recorded(answer, Author::User),
            "saved" => record.recorded = recorded(answer, Author::Save),
            "unjudged" => record.unjudged.push(answer.into()),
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

fn recorded(answer: &str, author: Author) -> Option<Recorded> {
    Some(Recorded { answer: answer.into(), author })
}

fn rejection(answer: &str, hint: Hint) -> Rejection {
    Rejection { answer: answer.into(), hint }
}

fn guess(part: Part, answer: &str) -> Guess {
    Guess { part, answer: answer.into() }
}

fn proposal(part: Part, answer: &str, origin: Origin) -> Proposal {
    Proposal { guess: guess(part, answer), origin, computed_part1: None }
}

fn reply(ruling: Ruling) -> Reply {
    Reply { ruling, wait_seconds: None }
}

#[test]
fn the_next_part_is_the_first_with_no_known_answer() {
    use NoOpenPart::*;

    for (puzzle, part1, part2, wanted) in [
        (USUAL_DAY, "", "", Ok(One)),
        (USUAL_DAY, "", "recorded 2", Ok(One)),
        (USUAL_DAY, "recorded 1, wrong 1", "", Ok(One)),
        (USUAL_DAY, "saved 1", "saved 2", Ok(One)),
        (USUAL_DAY, "accepted 1", "saved 2", Ok(Two)),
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
        for origin in [Origin::Typed, Origin::Computed] {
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
    assert_eq!(next_part(&record, USUAL_DAY, Origin::Typed), Ok(One));
    assert_eq!(next_part(&record, USUAL_DAY, Origin::Computed), Ok(Two));
}

#[test]
fn a_guess_for_the_last_star_is_never_looked_up() {
    assert_eq!(guess_in_flight(&record("", "sent 0"), USUAL_DAY), Some(guess(Two, "0")));
    assert_eq!(guess_in_flight(&record("", "sent 0"), LAST_DAY), None);
}

#[test]
fn a_guess_is_refused_if_it_would_be_wasted() {
    use Objection::*;
    use Refusal::*;

    for (facts, answer, wanted) in [
        ("", "5", Ok(())),
        ("", "", Err(Empty)),
        ("", DRAWING, Err(Drawing)),
        ("", "a\0b", Err(HasNul)),
        ("", &"1".repeat(LONGEST_ANSWER), Ok(())),
        ("", &"1".repeat(LONGEST_ANSWER + 1), Err(TooLong)),
        ("wrong 5", "5", Err(Site(Rejected(rejection("5", Hint::None))))),
        ("wrong 5", "6", Ok(())),
        ("high 9", "10", Err(Site(LiesBeyond(rejection("9", Hint::TooHigh))))),
        ("high 9", "09", Err(Site(LiesBeyond(rejection("9", Hint::TooHigh))))),
        ("high 9", &"9".repeat(43), Err(Site(LiesBeyond(rejection("9", Hint::TooHigh))))),
        ("low -3", "-4", Err(Site(LiesBeyond(rejection("-3", Hint::TooLow))))),
        ("low 4, high 6", "5", Ok(())),
        ("high 9", "ABC", Err(Site(IsNoNumber(rejection("9", Hint::TooHigh))))),
        ("low 9", "1,000", Err(Site(IsNoNumber(rejection("9", Hint::TooLow))))),
        ("wrong 9", "1,000", Ok(())),
        ("saved 7", "5", Ok(())),
        ("recorded 5", "5", Ok(())),
        ("recorded 7", "5", Err(DiffersFromRecorded("7".into()))),
        ("recorded 7, high 7", "5", Ok(())),
        (&format!("recorded {DRAWING}"), "AB", Ok(())),
        ("accepted 7", "5", Err(Site(DiffersFromAccepted("7".into())))),
        ("accepted 5", "5", Err(AlreadyAccepted)),
    ] {
        for origin in [Origin::Computed, Origin::TypedWithPart] {
            let checked = check_guess(&record(facts, ""), &proposal(One, answer, origin), 0);
            assert_eq!(checked, wanted, "{facts}: {answer}");
        }
    }
}

#[test]
fn no_guess_goes_before_the_waiting_time_is_over() {
    let record = Record { wait_until: 60, ..Record::default() };
    let check_at = |now| check_guess(&record, &proposal(One, "5", Origin::Typed), now);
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
        ("", "5", Some("saved 5")),
        ("recorded 9, high 9", "5", Some("saved 5, high 9")),
        ("recorded 9, accepted 5", "5", Some("saved 5, accepted 5")),
        ("", DRAWING, Some(&*format!("saved {DRAWING}"))),
        ("recorded 9", "5", None),
        ("saved 9", "5", None),
        ("accepted 9", "5", None),
        ("low 7", "5", None),
        ("recorded AB", DRAWING, None),
    ] {
        let mut changed = record(before, "");
        let saved = save(&mut changed, &proposal(One, answer, Origin::Computed));
        assert_eq!(saved.is_ok(), after.is_some(), "{before}");
        assert_eq!(changed, record(after.unwrap_or(before), ""));
    }
}

#[test]
fn a_reply_settles_a_guess_only_if_it_is_a_verdict() {
    for (before, ruling, after) in [
        ("", Ruling::Correct, "recorded 5, accepted 5"),
        ("recorded 9, high 9", Ruling::Correct, "recorded 5, accepted 5, high 9"),
        ("recorded 5", Ruling::Wrong(Hint::TooLow), "low 5"),
        ("saved 9", Ruling::Correct, "recorded 5, accepted 5"),
        ("saved 5, sent 4", Ruling::Correct, "recorded 5, accepted 5"),
        ("saved 5", Ruling::Wrong(Hint::TooLow), "low 5"),
        ("sent 4", Ruling::Wrong(Hint::None), "unjudged 4, wrong 5"),
        ("sent 4", Ruling::Unknown(String::new()), "unjudged 4, sent 5"),
        ("", Ruling::TooSoon, ""),
        ("sent 4", Ruling::WrongLevel, "sent 4"),
        ("", Ruling::Unknown(String::new()), "sent 5"),
    ] {
        let mut changed = record(before, "");
        let sent = mark_sent(&mut changed, guess(One, "5"));
        apply_reply(&mut changed, USUAL_DAY, &sent, &reply(ruling), 0);
        assert_eq!(changed, record(after, ""), "{before}");
    }
}

#[test]
fn accepted_letters_replace_a_saved_drawing_but_not_the_users_own() {
    let own = format!("recorded {DRAWING}");
    for (before, after) in [(&*format!("saved {DRAWING}"), "recorded AB"), (&own, &own)] {
        let mut changed = record(before, "");
        let sent = mark_sent(&mut changed, guess(One, "AB"));
        apply_reply(&mut changed, USUAL_DAY, &sent, &reply(Ruling::Correct), 0);
        assert_eq!(changed, record(&format!("{after}, accepted AB"), ""));
    }
}

#[test]
fn the_last_star_stores_no_answer() {
    for ruling in [Ruling::YearFinished, Ruling::Correct] {
        let mut changed = record("accepted 1", "");
        let sent = mark_sent(&mut changed, guess(Two, "0"));
        apply_reply(&mut changed, LAST_DAY, &sent, &reply(ruling), 0);
        assert_eq!(changed, record("accepted 1", ""));
    }
}

#[test]
fn a_page_replaces_whatever_it_contradicts_and_has_news_just_when_it_changes_something() {
    for (before, on_page, after) in [
        ("", None, ""),
        ("recorded 5, sent 5", None, "recorded 5, sent 5"),
        ("accepted 5", Some("5"), "recorded 5, accepted 5"),
        ("recorded 5, accepted 5", Some("5"), "recorded 5, accepted 5"),
        ("", Some("5"), "recorded 5, accepted 5"),
        ("sent 5, unjudged 4, high 9", Some("5"), "recorded 5, accepted 5, high 9"),
        ("recorded #.\n.#", Some("AB"), "recorded #.\n.#, accepted AB"),
        ("saved #.\n.#", Some("AB"), "recorded AB, accepted AB"),
        ("recorded 9", Some("5"), "recorded 5, accepted 5"),
        ("saved 9", Some("5"), "recorded 5, accepted 5"),
        ("accepted 9", Some("5"), "recorded 5, accepted 5"),
        ("sent 9", Some("5"), "recorded 5, accepted 5"),
        ("high 4", Some("5"), "recorded 5, accepted 5, high 4"),
        ("recorded 9, accepted 9", None, ""),
    ] {
        let mut changed = record(before, "");
        let on_page = PerPart { part1: on_page.map(String::from), part2: None };
        let news = apply_page(&mut changed, &on_page);
        assert_eq!(changed, record(after, ""), "{before}");
        assert_eq!(news.is_empty(), before == after, "{before}");
    }
}

#[test]
fn what_does_not_look_like_an_answer_is_neither_sent_nor_saved_unless_it_is_typed() {
    let check = |answer, origin| check_guess(&Record::default(), &proposal(One, answer, origin), 0);
    let numbers = ["0", "-0", "0,0", "1.5", "-1", "4294967295", "18446744073709551615"];
    let words = ["Some(300)", "(3, 4)", "not done", "None", "NaN", "error", "-"];
    for answer in numbers.into_iter().chain(words) {
        assert_eq!(check(answer, Origin::Computed), Err(Refusal::Doubtful), "{answer}");
        assert_eq!(check(answer, Origin::Typed), Ok(()), "{answer}");
        let saved = save(&mut Record::default(), &proposal(One, answer, Origin::Computed));
        assert_eq!(saved, Err(Refusal::Doubtful), "{answer}");
    }
    for answer in ["100", "-5", "46C92", "90,201,15", "0,4", "2=--=0-1", "ab,cd"] {
        assert_eq!(check(answer, Origin::Computed), Ok(()), "{answer}");
    }
}

#[test]
fn part_2_repeats_part_1_only_if_the_user_gives_both_the_part_and_the_answer() {
    for (part1, computed, is_repeat) in [
        ("accepted 5", None, true),
        ("recorded 5", None, true),
        ("", Some("5"), true),
        ("saved 5", Some("6"), false),
    ] {
        let computed_part1 = computed.map(String::from);
        let five = |origin| Proposal {
            computed_part1: computed_part1.clone(),
            ..proposal(Two, "5", origin)
        };
        let wanted = if is_repeat { Err(Refusal::SameAsPart1) } else { Ok(()) };
        let check = |origin| check_guess(&record(part1, ""), &five(origin), 0);
        assert_eq!(check(Origin::Computed), wanted, "{part1}");
        assert_eq!(check(Origin::Typed), wanted, "{part1}");
        assert_eq!(check(Origin::TypedWithPart), Ok(()), "{part1}");
        assert_eq!(save(&mut record(part1, ""), &five(Origin::Computed)), wanted, "{part1}");
    }
}

#[test]
fn every_guess_that_got_no_verdict_is_held_back_once() {
    let mut record = Record::default();
    for answer in ["abc", "def"] {
        mark_sent(&mut record, guess(One, answer));
    }
    for answer in ["abc", "def"] {
        assert_eq!(hold_back_once(&mut record, &guess(One, answer)), Err(Refusal::HeldBack));
        assert_eq!(hold_back_once(&mut record, &guess(One, answer)), Ok(()));
    }
}
