//! A Markdown table with a row for each step.

use std::time::Duration;

use common::harness::printable;
use itertools::Itertools;

use super::rows::{Mark, Row, duration, input, title};
use crate::run::verdict::DayRun;

pub fn head(is_sampled: bool) -> [String; 2] {
    let times = [if is_sampled { "Median" } else { "Time" }, "Minimum", "Samples"];
    [
        line(["Day", "Input", "Step", "Answer", "Verdict"], times, is_sampled),
        format!("|---|---|---|--:|---|{}", "--:|".repeat(if is_sampled { 3 } else { 1 })),
    ]
}

/// `day` is for its first row only.
pub fn row(day: Option<&DayRun>, row: &Row, is_sampled: bool) -> String {
    let [title, input] = day.map(|day| [title(day.entry), input(day.source)]).unwrap_or_default();
    let verdict = [row.mark.map_or("", Mark::name), &row.remark];
    let verdict = verdict.iter().filter(|text| !text.is_empty()).join(": ");
    let figures = row.figures();
    let figures = figures.each_ref().map(String::as_str);
    line([&title, &input, &row.step, &row.answer, &verdict], figures, is_sampled)
}

pub fn foot(total: Duration, is_sampled: bool) -> String {
    line(["Total", "", "", "", ""], [&duration(total), "", ""], is_sampled)
}

fn line(words: [&str; 5], figures: [&str; 3], is_sampled: bool) -> String {
    let figures = figures.into_iter().take(if is_sampled { 3 } else { 1 });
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
