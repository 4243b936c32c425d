//! Reading what the site says to a guess.

use harness::output::printable;
use harness::record::Hint;
use itertools::Itertools;

use super::html::{find_element, one_line_text, tokenize};
use crate::record::{Reply, Ruling};

/// How many characters are shown of a reply that is not a known one.
const LONGEST_QUOTATION: usize = 1000;

pub fn read_reply(html: &str) -> Reply {
    let tokens = tokenize(html);
    let text = match find_element(&tokens, "article") {
        Some(article) => one_line_text(article.inside),
        None => one_line_text(&tokens),
    };
    Reply { ruling: ruling(&text), wait_seconds: seconds_left(&text).or(penalty_seconds(&text)) }
}

fn ruling(text: &str) -> Ruling {
    // A rejection is looked for first, as it may quote the answer or speak of a right one.
    if text.contains("That's not the right answer") {
        let hint = Hint::ALL.into_iter().find(|hint| text.contains(hint.words()));
        Ruling::Wrong(hint.unwrap_or(Hint::None))
    } else if text.contains("You gave an answer too recently") {
        Ruling::TooSoon
    } else if text.contains("solving the right level") {
        Ruling::WrongLevel
    } else if text.contains("That's the right answer") {
        Ruling::Correct
    } else if text.contains("You've finished every puzzle") {
        Ruling::YearFinished
    } else {
        Ruling::Unknown(printable(&text.chars().take(LONGEST_QUOTATION).collect::<String>()))
    }
}

/// Reads `wait one minute` or `wait 5 minutes`.
fn penalty_seconds(text: &str) -> Option<u64> {
    for (verb, count, unit) in text.split(' ').tuple_windows() {
        let minutes = if count == "one" { Ok(1) } else { count.parse::<u32>() };
        if let Ok(minutes) = minutes
            && verb == "wait"
            && unit.starts_with("minute")
        {
            return Some(60 * u64::from(minutes));
        }
    }
    None
}

/// Reads `You have 3m 30s left to wait`.
fn seconds_left(text: &str) -> Option<u64> {
    let (before, _) = text.split_once(" left to wait")?;
    let (_, amounts) = before.rsplit_once("You have ")?;
    amounts.split(' ').take(3).map(amount_in_seconds).sum()
}

/// Reads `1h`, `3m` or `30s`.
fn amount_in_seconds(amount: &str) -> Option<u64> {
    for (unit, seconds) in [('h', 3600), ('m', 60), ('s', 1)] {
        if let Some(count) = amount.strip_suffix(unit) {
            return Some(seconds * u64::from(count.parse::<u32>().ok()?));
        }
    }
    None
}
