//! Random runs of submit, save, a lost reply and a fetched page, against a model of the site.

use std::cmp::Ordering;

use harness::record::{Author, Hint, Record};
use harness::{Part, PerPart};
use proptest::prelude::*;

use super::{Guess, Origin, Proposal, Refusal, Reply, Ruling, rules};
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
        is_typed: bool,
        delivery: Delivery,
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
        let mut reply = Reply { ruling: Ruling::Correct, wait_seconds: None };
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
    /// The guesses that were sent with no reply, and that the user has not been warned of since.
    unheard: PerPart<Vec<u8>>,
    /// The end of the latest waiting time that the user has been told of.
    told_to_wait_until: u64,
}

impl Run {
    fn act(&mut self, action: &Action) {
        match *action {
            Action::Submit { part, answer, is_typed, delivery } => {
                let origin = match (is_typed, part) {
                    (false, _) => Origin::Computed,
                    (true, None) => Origin::Typed,
                    (true, Some(_)) => Origin::TypedWithPart,
                };
                self.submit(part, answer, origin, delivery);
            }
            Action::Save { part, answer } => {
                if rules::save(&mut self.record, &proposal(part, answer, Origin::Computed)).is_ok()
                {
                    assert!(self.possible[part].contains(&answer), "a wrong answer was saved");
                }
            }
            Action::FetchPage => self.read_page(),
            Action::SolveElsewhere => {
                if let Some(part) = self.site.open_part() {
                    self.site.accepted[part] = Some(self.site.right[part].to_string());
                }
            }
            Action::Wait => self.now += PENALTY,
        }
    }

    /// Takes the same steps as the command does.
    fn submit(&mut self, named_part: Option<Part>, answer: u8, origin: Origin, delivery: Delivery) {
        let earlier = rules::guess_in_flight(&self.record, PUZZLE);
        if earlier.is_some() {
            self.read_page();
        }
        let next_part = rules::next_part(&self.record, PUZZLE, origin).ok();
        assert_eq!(next_part, rules::next_part(&self.without_saved_answers(), PUZZLE, origin).ok());
        let Some(part) = named_part.or(earlier.map(|it| it.part)).or(next_part) else { return };
        let Some(sent) = self.send(part, answer, origin) else { return };
        if delivery != Delivery::Answered {
            self.unheard[part].push(answer);
        }
        if delivery == Delivery::GuessLost {
            return;
        }
        let reply = self.site.judge(part, answer, self.now);
        if delivery == Delivery::ReplyLost {
            return;
        }
        self.hear(part, answer, &reply);
        rules::apply_reply(&mut self.record, PUZZLE, &sent, &reply, self.now);
        if reply.ruling == Ruling::WrongLevel {
            self.read_page();
        }
    }

    /// Marks the guess as sent if the rules let it go, and checks that they were right to.
    fn send(&mut self, part: Part, answer: u8, origin: Origin) -> Option<rules::SentGuess> {
        let proposal = proposal(part, answer, origin);
        let checked = rules::check_guess(&self.record, &proposal, self.now);
        let without_saved = rules::check_guess(&self.without_saved_answers(), &proposal, self.now);
        assert_eq!(checked, without_saved, "a saved answer decided about a guess");
        checked.ok()?;
        if let Err(refusal) = rules::hold_back_once(&mut self.record, &proposal.guess) {
            assert_eq!(refusal, Refusal::HeldBack);
            assert!(self.unheard[part].contains(&answer), "a new guess was held back");
            self.unheard[part].retain(|&other| other != answer);
            return None;
        }
        assert!(self.possible[part].contains(&answer), "a guess known to be wrong was sent");
        assert!(!self.unheard[part].contains(&answer), "a guess was sent again with no warning");
        assert!(self.now >= self.told_to_wait_until, "a guess was sent too soon");
        assert!(origin != Origin::Computed || answer != 0, "a computed 0 was sent");
        let repeats_part_1 = part == Part::Two
            && self.record.parts.part1.accepted.as_ref() == Some(&proposal.guess.answer);
        assert!(!repeats_part_1 || origin == Origin::TypedWithPart, "part 1 was sent as part 2");
        Some(rules::mark_sent(&mut self.record, proposal.guess))
    }

    fn without_saved_answers(&self) -> Record {
        let mut record = self.record.clone();
        for part in Part::BOTH {
            record.parts[part].recorded.take_if(|recorded| recorded.author == Author::Save);
        }
        record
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

    fn read_page(&mut self) {
        let page = &self.site.accepted;
        rules::apply_page(&mut self.record, page);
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
            let right = self.site.right[part].to_string();
            if let Some(recorded) = record.standing() {
                assert!(self.possible[part].contains(&recorded.answer.parse().unwrap()));
                assert!(recorded.author == Author::Save || recorded.answer == right);
            }
            assert_eq!(record.objection_to(&right), None);
        }
    }
}

fn proposal(part: Part, answer: u8, origin: Origin) -> Proposal {
    Proposal { guess: Guess { part, answer: answer.to_string() }, origin, computed_part1: None }
}

fn action() -> impl Strategy<Value = Action> {
    let part = || prop::sample::select(&Part::BOTH);
    let delivery = prop_oneof![
        4 => Just(Delivery::Answered),
        1 => Just(Delivery::ReplyLost),
        1 => Just(Delivery::GuessLost),
    ];
    prop_oneof![
        10 => (prop::option::of(part()), ANSWERS, any::<bool>(), delivery).prop_map(
            |(part, answer, is_typed, delivery)| Action::Submit { part, answer, is_typed, delivery }
        ),
        2 => (part(), ANSWERS).prop_map(|(part, answer)| Action::Save { part, answer }),
        2 => Just(Action::FetchPage),
        1 => Just(Action::SolveElsewhere),
        6 => Just(Action::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn nothing_false_is_stored_and_nothing_doubtful_is_sent(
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
            unheard: PerPart::default(),
            told_to_wait_until: 0,
        };
        for action in &actions {
            run.act(action);
            run.assert_nothing_false_is_stored();
        }
    }
}
