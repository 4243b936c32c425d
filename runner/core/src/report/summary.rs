//! The report as a Markdown table to publish, with a row for each day. It shows no answer and no
//! input's path.

use std::time::Duration;

use harness::output::format_duration;
use harness::solving::Source;
use harness::{Description, Part};

use super::markdown::escape;
use super::results::Results;
use super::rows::first_run_remark;
use super::total::Total;
use crate::puzzle::{PuzzleId, SITE};
use crate::run::DayRun;
use crate::timing::{Timing, is_far_longer};
use crate::workspace::Workspace;

const HEADER: &str = "| Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |\n\
                      |--:|--:|---|---|--:|--:|--:|--:|";

const EXAMPLE_MARK: &str = " †";
const EXAMPLE_FOOTNOTE: &str = "† Timed on an example, not on a real input.";
const INCOMPLETE_MARK: &str = " ‡";
const INCOMPLETE_FOOTNOTE: &str = "‡ Too low: it leaves out a step that failed or was wrong.";

/// Loading a day's code makes its first run up to this much longer, with no cache behind that.
const COLD_START: Duration = Duration::from_micros(20);

pub fn header_lines() -> Vec<String> {
    vec![HEADER.to_owned()]
}

/// A finished day's row. The first of a new year comes after the total of the year before.
pub fn day_lines(run: &DayRun, earlier: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(previous) = earlier.finished.last()
        && year_of(previous) != year_of(run)
    {
        lines.push(year_total_row(year_of(previous), earlier));
    }
    lines.push(day_row(run));
    lines
}

/// The total of the last year, and a footnote for each mark that the table uses.
pub fn footer_lines(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(last) = results.finished.last() {
        lines.push(year_total_row(year_of(last), results));
    }
    if results.finished.iter().any(is_timed_on_example) {
        lines.push(format!("\n{EXAMPLE_FOOTNOTE}"));
    }
    if Total::of(&results.finished).is_incomplete() {
        lines.push(format!("\n{INCOMPLETE_FOOTNOTE}"));
    }
    lines
}

fn day_row(run: &DayRun) -> String {
    let day = &run.request.day;
    let cells = [
        day.year.to_string(),
        day.day.to_string(),
        link_to_puzzle(day),
        link_to_code(day),
        parse_cell(run),
        part_cell(run, Part::One),
        part_cell(run, Part::Two),
        total_cell(run),
    ];
    format!("| {} |", cells.join(" | "))
}

fn link_to_puzzle(day: &Description) -> String {
    format!("[{}]({})", escape(&day.title), PuzzleId::of(day).url(SITE))
}

/// Links to the day's folder. If that cannot be found, it is taken to have the crate's name.
fn link_to_code(day: &Description) -> String {
    let folder = match Workspace::find().and_then(|workspace| workspace.day_named(&day.name)) {
        Ok(Some(day_crate)) => day_crate.folder.replace(' ', "%20"),
        Ok(None) | Err(_) => day.name.clone(),
    };
    format!("[{}]({folder})", escape(&day.name))
}

/// The time of the parse, or `failed` if the whole day has. It is empty if the day has no total.
fn parse_cell(run: &DayRun) -> String {
    if run.error.is_some() {
        return "failed".to_owned();
    }
    match run.parse {
        Some(timing) if has_total(run) => step_cell(timing, run),
        _ => String::new(),
    }
}

/// The time of a part, or the reason why it has none. It is empty if the part was not run.
fn part_cell(run: &DayRun, part: Part) -> String {
    let Some(attempt) = run.part(part) else {
        return String::new();
    };
    match attempt.timing {
        Some(_) if run.request.has_flag_for(part) => "changed by a flag".to_owned(),
        Some(timing) => step_cell(timing, run),
        None => attempt.judged.verdict.word().to_owned(),
    }
}

/// The day's total time with its marks. It is empty if the day has no total.
fn total_cell(run: &DayRun) -> String {
    if !has_total(run) {
        return String::new();
    }
    let total = Total::of([run]);
    let mut cell = time_cell(total.time, total.first, run);
    if total.is_incomplete() {
        cell.push_str(INCOMPLETE_MARK);
    }
    cell
}

fn step_cell(timing: Timing, run: &DayRun) -> String {
    time_cell(timing.time, timing.first, run)
}

/// Formats one of the times of `run`, and marks it if it is only an example's. The time of the `first`
/// run is added only where that changes the picture of the whole day.
fn time_cell(time: Duration, first: Duration, run: &DayRun) -> String {
    let remark = first_run_remark(first, time).filter(|_| seems_cached(run));
    let mut cell = format_duration(time) + &in_brackets(remark);
    if is_timed_on_example(run) {
        cell.push_str(EXAMPLE_MARK);
    }
    cell
}

/// The row that adds up the totals of the finished days of `year`.
fn year_total_row(year: u16, results: &Results) -> String {
    let runs: Vec<&DayRun> = results.finished.iter().filter(|run| year_of(run) == year).collect();
    let counted: Vec<&DayRun> = runs.iter().copied().filter(|run| has_total(run)).collect();
    let mut marks = String::new();
    if counted.iter().any(|run| is_timed_on_example(run)) {
        marks.push_str(EXAMPLE_MARK);
    }
    // A day that failed altogether is not counted, but it still makes the total too low.
    if Total::of(runs).is_incomplete() {
        marks.push_str(INCOMPLETE_MARK);
    }
    let has_cache = counted.iter().any(|run| seems_cached(run));
    let total = Total::of(counted);
    let time = format_duration(total.time);
    let remark = in_brackets(total.first_run_remark().filter(|_| has_cache));
    format!("| **{year}** | | **Total** | | | | | **{time}**{remark}{marks} |")
}

/// A remark as it follows a time, which is as nothing if there is none.
fn in_brackets(remark: Option<String>) -> String {
    remark.map(|remark| format!(" ({remark})")).unwrap_or_default()
}

/// Is the day's first run longer than its repeats by more than a cold start explains?
fn seems_cached(run: &DayRun) -> bool {
    let total = Total::of([run]);
    is_far_longer(total.first.saturating_sub(COLD_START), total.time)
}

fn year_of(run: &DayRun) -> u16 {
    run.request.day.year
}

/// A day has a total if one of its parts is timed, and no flag has made it another puzzle.
fn has_total(run: &DayRun) -> bool {
    let is_changed = run.parts.iter().any(|attempt| run.request.has_flag_for(attempt.task.part));
    has_timed_part(run) && !is_changed
}

fn is_timed_on_example(run: &DayRun) -> bool {
    run.request.source == Source::Examples && has_timed_part(run)
}

fn has_timed_part(run: &DayRun) -> bool {
    run.parts.iter().any(|attempt| attempt.timing.is_some())
}
