//! The report as a Markdown table, with a row for each step.

use harness::output::printable;
use harness::solving::Request;
use itertools::Itertools;

use super::results::{Results, day_title, input_name};
use super::rows::{Figures, Row, RowKind};
use super::total::Total;
use crate::run::Measurement;

const HEADER: [&str; 2] =
    ["| Day | Input | Step | Answer | Verdict | Time |", "|---|---|---|--:|---|--:|"];
const SAMPLED_HEADER: [&str; 2] = [
    "| Day | Input | Step | Answer | Verdict | Median | Minimum | Samples |",
    "|---|---|---|--:|---|--:|--:|--:|",
];
/// The characters that Markdown or HTML would read as markup.
const MARKUP_CHARACTERS: &str = r"\`*_[]<>|&~$";

pub fn header_lines(measurement: Measurement) -> Vec<String> {
    let header = if measurement.is_sampled() { SAMPLED_HEADER } else { HEADER };
    header.map(String::from).into()
}

/// The line for one row. Only a day's first line names the day and its input.
pub fn row_line(row: &Row, request: &Request, measurement: Measurement) -> String {
    let [day, input] = match row.kind {
        RowKind::Opening => [day_title(&request.day), input_name(&request.source)],
        RowKind::Part | RowKind::Alternative => Default::default(),
    };
    let answer = row.answer.as_deref().unwrap_or_default();
    line([&day, &input, &row.step, answer, &verdict_cell(row)], &row.figures(), measurement)
}

/// The table's last line, which has the total time.
pub fn footer_lines(results: &Results) -> Vec<String> {
    let total = Total::of(&results.finished);
    let remarks = total.remarks().join(", ");
    vec![line(
        ["Total", "", "", "", &remarks],
        &Figures::time_only(total.time),
        results.measurement,
    )]
}

/// The row's label and its remark, as in `wrong: expected 7`. Either may be missing.
fn verdict_cell(row: &Row) -> String {
    match row.label {
        None => row.remark.clone(),
        Some(label) if row.remark.is_empty() => label.name().to_owned(),
        Some(label) => format!("{}: {}", label.name(), row.remark),
    }
}

/// Escapes and joins a line's cells. Only a sampled report has a minimum and a count of samples.
fn line(words: [&str; 5], figures: &Figures, measurement: Measurement) -> String {
    let mut cells = Vec::from(words);
    cells.push(&figures.time);
    if measurement.is_sampled() {
        cells.extend([figures.minimum.as_str(), &figures.samples]);
    }
    format!("| {} |", cells.into_iter().map(escape).join(" | "))
}

/// Makes `text` fit for a table's cell, where it stays on one line and is not read as markup.
pub fn escape(text: &str) -> String {
    text.lines().map(escape_line).join("<br>")
}

fn escape_line(line: &str) -> String {
    let mut escaped = String::new();
    for character in printable(line).chars() {
        if MARKUP_CHARACTERS.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[test]
fn markup_stays_text() {
    assert_eq!(escape("a|b <i>\n*[c]*\x1b"), r"a\|b \<i\><br>\*\[c\]\*\\u{1b}");
}
