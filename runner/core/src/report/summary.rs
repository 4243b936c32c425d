//! A Markdown table to publish, with a row for each day. It shows no answer and no input's path.

use common::Part;
use common::harness::Source;

use super::markdown::text;
use super::rows::{Mark, duration, total};
use crate::calendar::{Puzzle, SITE};
use crate::run::verdict::DayRun;
use crate::timing::Timing;

pub const HEAD: &str = "| Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |\n\
                        |--:|--:|---|---|--:|--:|--:|--:|";

pub fn row(day: &DayRun) -> String {
    let time = |timing: Timing| duration(timing.time) + mark([day]);
    let parse = match &day.parse {
        Ok(timing) if counts(&day) => time(*timing),
        Ok(_) => String::new(),
        Err(_) => Mark::Failed.name().to_owned(),
    };
    let [first, second] = Part::BOTH.map(|part| {
        let attempt = day.parts.iter().find(|run| run.part == part).map(|run| &run.default);
        let cell =
            attempt.map(|it| it.timing.map_or(Mark::of(&it.verdict).name().to_owned(), time));
        cell.unwrap_or_default()
    });
    let sum = if counts(&day) { time(Timing::once(total([day]))) } else { String::new() };
    let (puzzle, name) = (Puzzle::of(day.entry), day.entry.name);
    let links =
        format!("[{}]({}) | [{}]({name})", text(day.entry.title), puzzle.page(SITE), text(name));
    format!("| {} | {} | {links} | {parse} | {first} | {second} | {sum} |", puzzle.year, puzzle.day)
}

/// The total of the year that `days` end with.
pub fn year_total(days: &[DayRun]) -> Option<String> {
    let year = days.last()?.entry.year;
    let days = || days.iter().filter(|day| day.entry.year == year).filter(counts);
    Some(format!(
        "| **{year}** | | **Total** | | | | | **{}**{} |",
        duration(total(days())),
        mark(days())
    ))
}

pub fn footnote(days: &[DayRun]) -> Option<String> {
    (!mark(days).is_empty()).then(|| "\n† Timed on an example, not on a real input.".to_owned())
}

/// The parse of a day that gives no answer yet is not worth a figure.
fn counts(day: &&DayRun) -> bool {
    day.parts.iter().any(|run| run.default.timing.is_some())
}

/// What follows a time that an example has a share in.
fn mark<'a>(days: impl IntoIterator<Item = &'a DayRun<'a>>) -> &'static str {
    if days.into_iter().filter(counts).any(|day| *day.source == Source::Example) {
        " †"
    } else {
        ""
    }
}
