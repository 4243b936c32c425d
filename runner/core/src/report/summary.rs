//! A Markdown table to publish, with a row for each day. It shows no answer and no input's path.

use common::Part;
use common::harness::Source;

use super::markdown::text;
use super::rows::{Mark, duration, total};
use crate::calendar::{Puzzle, SITE};
use crate::results::DayRun;
use crate::timing::Timing;

pub const HEAD: &str = "| Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |\n\
                        |--:|--:|---|---|--:|--:|--:|--:|";

pub fn row(day: &DayRun) -> String {
    let time = |timing: Timing| duration(timing.time) + mark(std::slice::from_ref(day));
    let parse = day.parse.as_ref().map_or(Mark::Failed.name().to_owned(), |timing| time(*timing));
    let [first, second] = Part::BOTH.map(|part| {
        let attempt = day.parts.iter().find(|run| run.part == part).map(|run| &run.default);
        let cell =
            attempt.map(|it| it.timing.map_or(Mark::of(&it.verdict).name().to_owned(), time));
        cell.unwrap_or_default()
    });
    let sum = if day.parse.is_ok() {
        time(Timing::once(total(std::slice::from_ref(day))))
    } else {
        String::new()
    };
    let (puzzle, name) = (Puzzle::of(day.entry), day.entry.name);
    let links =
        format!("[{}]({}) | [{}]({name})", text(day.entry.title), puzzle.page(SITE), text(name));
    format!("| {} | {} | {links} | {parse} | {first} | {second} | {sum} |", puzzle.year, puzzle.day)
}

/// The total of the year that `days` end with.
pub fn year_total(days: &[DayRun]) -> Option<String> {
    let days = days.chunk_by(|a, b| a.entry.year == b.entry.year).next_back()?;
    let (year, sum) = (days[0].entry.year, duration(total(days)));
    Some(format!("| **{year}** | | **Total** | | | | | **{sum}**{} |", mark(days)))
}

pub fn footnote(days: &[DayRun]) -> Option<String> {
    let mark = mark(days);
    (!mark.is_empty())
        .then(|| format!("\n{} Timed on an example, not on a real input.", mark.trim()))
}

/// What follows a time that an example has a share in.
fn mark(days: &[DayRun]) -> &'static str {
    if days.iter().any(|day| *day.source == Source::Example && day.parse.is_ok()) {
        " †"
    } else {
        ""
    }
}
