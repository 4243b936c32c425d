//! Random runs of submit, save, a lost reply and a fetched page, against a model of the site.

use std::cmp::Ordering;

use common::Part;
use proptest::prelude::*;

use super::rules::{self, Ownership};
use super::{Guess, Hint, Origin, PerPart, Record, Reply, Ruling};
use crate::puzzle::PuzzleId;

const PUZZLE: PuzzleId = PuzzleId { year: 2023, day: 2 };
/// Answers are few, so that runs often meet the right one, and often repeat a wrong one.
const ANSWERS: std::ops::Range<u8> = 0..6;
const PENALTY: u64 = 60;

#[derive(Clone, Debug)]
enum Action {
    Submit {
        part: Option<Part>,
        answer: u8,
        delivery: Delivery,
    },
    /// The guess is right for the user's input, but goes with another account's cookie.
    SubmitAsSomeoneElse {
        part: Part,
    },
    Save {
        part: Part,
        answer: u8,
    },
    FetchPage,
    /// The user solves the next part in a browser.
    SolveElsewhere,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Delivery {
    Answered,
    ReplyLost,
    /// The guess never arrives, though the user cannot know that.
    GuessLost,
}

/// The user's account on the site.
struct Site {
    right: PerPart<u8>,
    accepted: PerPart<Option<String>>,
    locked_until: u64,
    gives_hints: bool,
}

impl Site {
    fn open_part(&self) -> Option<Part> {
        Part::BOTH.into_iter().find(|&part| self.accepted[part].is_none())
    }

    fn judge(&mut self, part: Part, answer: u8, now: u64) -> Reply {
        let mut reply =
            Reply { ruling: Ruling::Correct, is_someone_elses: false, wait_seconds: None };
        if self.open_part() != Some(part) {
            reply.ruling = Ruling::WrongLevel;
        } else if now < self.locked_until {
            reply.ruling = Ruling::TooSoon;
            reply.wait_seconds = Some(self.locked_until - now);
        } else if answer == self.right[part] {
            self.accepted[part] = Some(answer.to_string());
        } else {
            self.locked_until = now + PENALTY;
            reply.ruling = Ruling::Wrong(self.hint(part, answer));
            reply.wait_seconds = Some(PENALTY);
        }
        reply
    }

    fn hint(&self, part: Part, answer: u8) -> Hint {
        match answer.cmp(&self.right[part]) {
            Ordering::Greater if self.gives_hints => Hint::TooHigh,
            Ordering::Less if self.gives_hints => Hint::TooLow,
            _ => Hint::None,
        }
    }
}

struct Run {
    site: Site,
    record: Record,
    now: u64,
    /// The answers that what the site has told the user leaves possible. This is kept apart from the
    /// record, to hold that to.
    possible: PerPart<Vec<u8>>,
    /// The end of the latest waiting time that the user has been told of.
    told_to_wait_until: u64,
}

impl Run {
    fn act(&mut self, action: &Action) {
        match *action {
            Action::Submit { part, answer, delivery } => self.submit(part, answer, delivery),
            Action::SubmitAsSomeoneElse { part } => self.submit_as_someone_else(part),
            Action::Save { part, answer } => {
                if rules::save(&mut self.record.parts[part], &answer.to_string()).is_ok() {
                    assert!(self.possible[part].contains(&answer), "a wrong answer was saved");
                }
            }
            Action::FetchPage => self.read_page(None),
            Action::SolveElsewhere => {
                if let Some(part) = self.site.open_part() {
                    self.site.accepted[part] = Some(self.site.right[part].to_string());
                }
            }
            Action::Wait => self.now += PENALTY,
        }
    }

    /// Takes the same steps as the command does.
    fn submit(&mut self, named_part: Option<Part>, answer: u8, delivery: Delivery) {
        let earlier = rules::guess_in_flight(&self.record, PUZZLE);
        if earlier.is_some() {
            self.read_page(earlier.as_ref());
        }
        let next_part = rules::next_part(&self.record, PUZZLE, Origin::Program).ok();
        let Some(part) = named_part.or(earlier.map(|it| it.part)).or(next_part) else { return };
        let part_from = if named_part.is_some() { Origin::User } else { Origin::Program };
        let Some(sent) = self.send(part, answer, part_from) else { return };
        if delivery == Delivery::GuessLost {
            return;
        }
        let reply = self.site.judge(part, answer, self.now);
        if delivery == Delivery::ReplyLost {
            return;
        }
        self.hear(part, answer, &reply);
        let ownership = Ownership::Unconfirmed;
        rules::apply_reply(&mut self.record, PUZZLE, &sent, &reply, ownership, self.now);
        if reply.ruling == Ruling::WrongLevel {
            self.read_page(Some(&sent.guess));
        }
    }

    fn submit_as_someone_else(&mut self, part: Part) {
        let Some(sent) = self.send(part, self.site.right[part], Origin::User) else { return };
        let ruling = Ruling::Wrong(Hint::TooHigh);
        let reply = Reply { ruling, is_someone_elses: true, wait_seconds: None };
        let ownership = Ownership::Unconfirmed;
        rules::apply_reply(&mut self.record, PUZZLE, &sent, &reply, ownership, self.now);
        assert!(rules::hold_back_once(&mut self.record.clone(), &sent.guess).is_err());
    }

    /// Marks the guess as sent if the rules let it go, and checks that they were right to.
    fn send(&mut self, part: Part, answer: u8, part_from: Origin) -> Option<rules::SentGuess> {
        let guess = Guess { part, answer: answer.to_string() };
        rules::check_guess(&self.record, &guess, part_from, self.now).ok()?;
        rules::hold_back_once(&mut self.record, &guess).ok()?;
        assert!(self.possible[part].contains(&answer), "a guess known to be wrong was sent");
        assert!(self.now >= self.told_to_wait_until, "a guess was sent too soon");
        Some(rules::mark_sent(&mut self.record, guess))
    }

    fn hear(&mut self, part: Part, answer: u8, reply: &Reply) {
        if let Some(seconds) = reply.wait_seconds {
            self.told_to_wait_until = self.now + seconds;
        }
        self.possible[part].retain(|&other| match reply.ruling {
            Ruling::Correct => other == answer,
            Ruling::Wrong(Hint::TooHigh) => other < answer,
            Ruling::Wrong(Hint::TooLow) => other > answer,
            Ruling::Wrong(Hint::None) => other != answer,
            _ => true,
        });
    }

    fn read_page(&mut self, guess: Option<&Guess>) {
        let page = &self.site.accepted;
        if rules::apply_page(&mut self.record, page, guess, Ownership::Unconfirmed).is_err() {
            rules::apply_page(&mut self.record, page, guess, Ownership::Confirmed).unwrap();
        }
        for part in Part::BOTH {
            assert_eq!(self.record.parts[part].accepted, page[part]);
            if page[part].is_some() {
                self.possible[part] = vec![self.site.right[part]];
            }
        }
    }

    fn assert_nothing_false_is_stored(&self) {
        for part in Part::BOTH {
            let record = &self.record.parts[part];
            if record.accepted.is_some() {
                assert_eq!(record.accepted, self.site.accepted[part]);
                assert_eq!(record.in_flight, None);
            }
            for rejection in &record.rejections {
                let answer = rejection.answer.parse().unwrap();
                assert_ne!(answer, self.site.right[part]);
                assert_eq!(rejection.hint, self.site.hint(part, answer));
            }
            if let Some(answer) = rules::standing_answer(record) {
                assert!(self.possible[part].contains(&answer.parse().unwrap()));
            }
            let right = self.site.right[part].to_string();
            assert_eq!(rules::check_against_site(record, &right), Ok(()));
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let part = || prop::sample::select(&Part::BOTH);
    let delivery = prop_oneof![
        4 => Just(Delivery::Answered),
        1 => Just(Delivery::ReplyLost),
        1 => Just(Delivery::GuessLost),
    ];
    prop_oneof![
        10 => (prop::option::of(part()), ANSWERS, delivery)
            .prop_map(|(part, answer, delivery)| Action::Submit { part, answer, delivery }),
        1 => part().prop_map(|part| Action::SubmitAsSomeoneElse { part }),
        2 => (part(), ANSWERS).prop_map(|(part, answer)| Action::Save { part, answer }),
        2 => Just(Action::FetchPage),
        1 => Just(Action::SolveElsewhere),
        6 => Just(Action::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn nothing_false_is_stored_and_no_guess_known_to_be_wrong_is_sent(
        part1 in ANSWERS,
        part2 in ANSWERS,
        gives_hints: bool,
        actions in prop::collection::vec(action(), 0..40),
    ) {
        let right = PerPart { part1, part2 };
        let mut run = Run {
            site: Site { right, accepted: PerPart::default(), locked_until: 0, gives_hints },
            record: Record::default(),
            now: 0,
            possible: PerPart { part1: ANSWERS.collect(), part2: ANSWERS.collect() },
            told_to_wait_until: 0,
        };
        for action in &actions {
            run.act(action);
            run.assert_nothing_false_is_stored();
        }
    }
}
