//! A Markdown table with a row for each step.

use common::harness::printable;
use itertools::Itertools;

use common::harness::format_duration;

use super::Report;
use super::rows::{input, left_out, rows, title, total};
use crate::run::DayRun;

pub fn day(day: &DayRun, report: &Report) -> Vec<String> {
    let rows = rows(day);
    let mut lines = Vec::new();
    if report.finished.is_empty() && !rows.is_empty() {
        let times = [if report.is_sampled { "Median" } else { "Time" }, "Minimum", "Samples"];
        lines.push(line(["Day", "Input", "Step", "Answer", "Verdict"], times, report));
        lines.push(format!("|---|---|---|--:|---|{}", "--:|".repeat(figure_count(report))));
    }
    let mut first_cells = [title(day.request.entry), input(&day.request.source)];
    for row in rows {
        let [title, input] = std::mem::take(&mut first_cells);
        let verdict = [row.label.map_or("", |(_, name)| name), &row.remark];
        let verdict = verdict.iter().filter(|text| !text.is_empty()).join(": ");
        lines.push(line([&title, &input, &row.step, &row.answer, &verdict], row.figures(), report));
    }
    lines
}

pub fn foot(report: &Report) -> Vec<String> {
    let total = format_duration(total(&report.finished));
    let remark = left_out(&report.finished).unwrap_or_default();
    vec![line(["Total", "", "", "", &remark], [total.as_str(), "", ""], report)]
}

fn figure_count(report: &Report) -> usize {
    if report.is_sampled { 3 } else { 1 }
}

fn line(words: [&str; 5], figures: [impl AsRef<str>; 3], report: &Report) -> String {
    let figures = figures.iter().map(AsRef::as_ref).take(figure_count(report));
    format!("| {} |", words.into_iter().chain(figures).map(text).join(" | "))
}

/// Keeps a cell's text from being read as Markdown or HTML.
pub fn text(cell: &str) -> String {
    let escaped = |line| {
        let mut escaped = String::new();
        for character in printable(line).chars() {
            escaped.extend(r"\`*_[]<>|&~$".contains(character).then_some('\\'));
            escaped.push(character);
        }
        escaped
    };
    cell.lines().map(escaped).join("<br>")
}

#[test]
fn markup_stays_text() {
    assert_eq!(text("a|b <i>\n*[c]*\x1b"), r"a\|b \<i\><br>\*\[c\]\*\\u{1b}");
}
