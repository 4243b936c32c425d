//! What the site says to an answer.

use common::Part;
use common::harness::{format_seconds, printable};
use itertools::Itertools;

use super::html::{element, tokens, words};
use crate::store::Hint;

pub struct Reply {
    pub ruling: Ruling,
    /// A rejection may add this. The guess may be unlucky, or the cookie another account's.
    pub is_someone_elses: bool,
    pub wait_seconds: Option<u64>,
}

#[derive(PartialEq)]
pub enum Ruling {
    Correct,
    Wrong(Hint),
    TooSoon,
    WrongLevel,
    /// The start of its text, safe to print.
    Unknown(String),
}

impl Reply {
    pub fn read(page: &str) -> Self {
        let page = tokens(page);
        let text = words(element(&page, "article").map_or(&page, |(article, _)| article));
        let hint = Hint::ALL.into_iter().find(|hint| text.contains(hint.words()));
        // A rejection is looked for first, as it may quote the answer or speak of a right one.
        let rulings = [
            ("That's not the right answer", Ruling::Wrong(hint.unwrap_or(Hint::None))),
            ("You gave an answer too recently", Ruling::TooSoon),
            ("solving the right level", Ruling::WrongLevel),
            ("That's the right answer", Ruling::Correct),
        ];
        let ruling = match rulings.into_iter().find(|(phrase, _)| text.contains(phrase)) {
            Some((_, ruling)) => ruling,
            None => Ruling::Unknown(printable(&text.chars().take(1000).collect::<String>())),
        };
        let is_someone_elses = text.contains("the right answer for someone else");
        Self { ruling, is_someone_elses, wait_seconds: time_left(&text).or(penalty(&text)) }
    }

    /// What the user is told.
    pub fn sentence(&self, part: Part, answer: &str) -> String {
        let wait = self
            .wait_seconds
            .map(|it| format!("; wait {}", format_seconds(it)))
            .unwrap_or_default();
        let verdict = match &self.ruling {
            Ruling::Correct => "is correct.".to_owned(),
            Ruling::Wrong(Hint::None) => format!("is wrong{wait}."),
            Ruling::Wrong(hint) => format!("is wrong, and {}{wait}.", hint.words()),
            Ruling::TooSoon => format!("was not judged, as you answered too recently{wait}."),
            Ruling::WrongLevel if part == Part::One => {
                "was not judged, as part 1 is already solved. To go on, use `--part 2`.".to_owned()
            }
            Ruling::WrongLevel => "was not judged: part 2 is solved, or part 1 is not.".to_owned(),
            Ruling::Unknown(text) => format!("got a reply that is not a known one:\n{text}"),
        };
        let aside = if self.is_someone_elses { " It is right for someone else." } else { "" };
        format!("Part {part}: {answer} {verdict}{aside}")
    }
}

/// `wait one minute` or `wait 5 minutes`.
fn penalty(text: &str) -> Option<u64> {
    text.split(' ').tuple_windows().find_map(|(wait, count, unit)| {
        let minutes: u32 = if count == "one" { 1 } else { count.parse().ok()? };
        (wait == "wait" && unit.starts_with("minute")).then_some(60 * u64::from(minutes))
    })
}

/// `You have 3m 30s left to wait`.
fn time_left(text: &str) -> Option<u64> {
    let amounts = text.split_once(" left to wait")?.0.rsplit_once("You have ")?.1.split(' ');
    let seconds = |amount: &str| {
        [('h', 3600), ('m', 60), ('s', 1)].into_iter().find_map(|(unit, seconds)| {
            Some(seconds * u64::from(amount.strip_suffix(unit)?.parse::<u32>().ok()?))
        })
    };
    amounts.take(3).map(seconds).sum()
}
