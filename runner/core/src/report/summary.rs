//! A Markdown table to publish, with a row for each day. It shows no answer and no input's path.

use std::time::Duration;

use common::harness::Source;
use common::{Entry, Part};

use common::harness::format_duration;

use super::Report;
use super::markdown::text;
use super::rows::{left_out, total};
use crate::calendar::{PuzzleId, SITE};
use crate::run::DayRun;
use crate::workspace::Workspace;

const HEAD: &str = "| Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |\n\
                    |--:|--:|---|---|--:|--:|--:|--:|";

pub fn day(day: &DayRun, report: &Report) -> Vec<String> {
    if !day.is_finished {
        return Vec::new();
    }
    let Entry { name, year, title, .. } = *day.request.entry;
    let above = match report.finished.last() {
        None => Some(HEAD.to_owned()),
        Some(last) => year_total(&report.finished).filter(|_| last.request.entry.year != year),
    };
    let day_crate = Workspace::find().and_then(|workspace| workspace.day_named(name));
    let folder = day_crate.map_or(name.to_owned(), |it| it.folder.replace(' ', "%20"));
    let puzzle = PuzzleId::of(day.request.entry);
    let links = format!("[{}]({}) | [{}]({folder})", text(title), puzzle.page(SITE), text(name));
    let figure = |sum: Option<Duration>| sum.filter(|_| counts(day)).map(|it| time(it, day));
    let failure = day.error.as_ref().map(|_| "failed".to_owned());
    let parse = failure.or(figure(day.parse.map(|timing| timing.time)));
    let [first, second] = Part::BOTH.map(|part| part_cell(day, part));
    let whole = figure(Some(total([day]))).map(|time| time + incomplete([day]));
    let times = [parse, first, second, whole].map(Option::unwrap_or_default);
    let row = format!("| {year} | {} | {links} | {} |", puzzle.day, times.join(" | "));
    above.into_iter().chain([row]).collect()
}

pub fn foot(Report { finished: days, .. }: &Report) -> Vec<String> {
    let footnotes = [
        days.iter().any(has_dagger).then_some("\n† Timed on an example, not on a real input."),
        left_out(days).and(Some("\n‡ Too low: it leaves out a step that failed or was wrong.")),
    ];
    year_total(days).into_iter().chain(footnotes.into_iter().flatten().map(String::from)).collect()
}

fn incomplete<'a>(days: impl IntoIterator<Item = &'a DayRun<'a>>) -> &'static str {
    if left_out(days).is_some() { " ‡" } else { "" }
}

fn part_cell(day: &DayRun, part: Part) -> Option<String> {
    let attempt = day.parts.iter().find(|attempt| attempt.task.part == part)?;
    Some(match attempt.timing {
        Some(_) if day.request.changes(part) => "changed by a flag".to_owned(),
        Some(timing) => time(timing.time, day),
        None => attempt.verdict.name().to_owned(),
    })
}

/// The total of the year that `days` end with.
fn year_total(days: &[DayRun]) -> Option<String> {
    let year = days.last()?.request.entry.year;
    let days = days.iter().filter(|day| day.request.entry.year == year);
    let counted = days.clone().filter(|day| counts(day));
    let dagger = if counted.clone().any(has_dagger) { " †" } else { "" };
    let marks = format!("{dagger}{}", incomplete(days));
    Some(format!(
        "| **{year}** | | **Total** | | | | | **{}**{marks} |",
        format_duration(total(counted))
    ))
}

/// A day has a total if it gives an answer, and no flag makes it another puzzle.
fn counts(day: &DayRun) -> bool {
    day.parts.iter().any(|attempt| attempt.timing.is_some())
        && !day.parts.iter().any(|attempt| day.request.changes(attempt.task.part))
}

fn time(time: Duration, day: &DayRun) -> String {
    format_duration(time) + if has_dagger(day) { " †" } else { "" }
}

fn has_dagger(day: &DayRun) -> bool {
    day.request.source == Source::Example
        && day.parts.iter().any(|attempt| attempt.timing.is_some())
}
