//! What the site says to an answer.

use common::Part;
use common::harness::{printable, wait};
use itertools::Itertools;

use crate::store::Hint;

#[derive(Debug, PartialEq)]
pub enum Reply {
    Correct,
    Wrong {
        hint: Hint,
        is_someone_elses: bool,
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
            Self::Wrong {
                hint: hint.unwrap_or(Hint::None),
                is_someone_elses: text.contains("the right answer for someone else"),
                wait_seconds: penalty(&text),
            }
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

    pub fn wait_seconds(&self) -> Option<u64> {
        match self {
            Self::Wrong { wait_seconds, .. } | Self::TooSoon { wait_seconds } => *wait_seconds,
            _ => None,
        }
    }

    /// What the user is told.
    pub fn sentence(&self, part: Part, answer: &str) -> String {
        let wait = self.wait_seconds().map(|it| format!("; wait {}", wait(it))).unwrap_or_default();
        let verdict = match self {
            Self::Correct => "is correct.".to_owned(),
            Self::Wrong { hint: Hint::None, .. } => format!("is wrong{wait}."),
            Self::Wrong { hint, .. } => format!("is wrong, and {}{wait}.", hint.words()),
            Self::TooSoon { .. } => format!("was not judged, as you answered too recently{wait}."),
            Self::WrongLevel if part == Part::One => {
                "was not judged, as part 1 is already solved. To go on, use `--part 2`.".to_owned()
            }
            Self::WrongLevel => {
                "was not judged, as this part is already solved or part 1 is still open.".to_owned()
            }
            Self::Unknown(text) => {
                return format!(
                    "The site's reply is not a known one, so nothing is recorded:\n{text}"
                );
            }
        };
        let advice = match self {
            Self::Wrong { is_someone_elses: true, .. } => {
                "\nIt is right for someone else, so the cookie may be another account's than the input."
            }
            _ => "",
        };
        format!("Part {part}: {answer} {verdict}{advice}")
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
