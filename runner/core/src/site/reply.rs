//! What the site says to an answer.

use common::harness::printable;
use itertools::Itertools;

use crate::store::Hint;

#[derive(Debug, PartialEq)]
pub enum Reply {
    Correct,
    Wrong {
        hint: Hint,
        wait_seconds: Option<u64>,
    },
    TooSoon {
        wait_seconds: Option<u64>,
    },
    WrongLevel,
    /// The start of its text, safe to print.
    Unknown(String),
}

impl Reply {
    pub fn read(page: &str) -> Self {
        let text = article(page);
        // A rejection is looked for first, as it may quote the answer or speak of a right one.
        if text.contains("That's not the right answer") {
            let hint = Hint::ALL.into_iter().find(|hint| text.contains(hint.words()));
            Self::Wrong { hint: hint.unwrap_or(Hint::None), wait_seconds: penalty(&text) }
        } else if text.contains("You gave an answer too recently") {
            Self::TooSoon { wait_seconds: time_left(&text) }
        } else if text.contains("solving the right level") {
            Self::WrongLevel
        } else if text.contains("That's the right answer") {
            Self::Correct
        } else {
            Self::Unknown(printable(&text.chars().take(1000).collect::<String>()))
        }
    }
}

/// The words inside `<article>`, or those of the whole page if it has none.
fn article(page: &str) -> String {
    let from = &page[page.find("<article").unwrap_or(0)..];
    let html = from.split("</article>").next().unwrap_or(from);
    let mut pieces = html.split('<');
    let before_tags = pieces.next().into_iter();
    let text: String = before_tags
        .chain(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)))
        .collect();
    text.split_whitespace().join(" ").replace("&apos;", "'").replace("&#39;", "'")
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
