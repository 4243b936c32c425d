//! A table to paste into a README.

use common::harness::printable;
use itertools::Itertools;

use super::rows::{duration, input, is_benchmark, rows, total};
use crate::run::DayRun;

pub fn lines(days: &[DayRun]) -> Vec<String> {
    let times: &[&str] =
        if is_benchmark(days) { &["Median", "Minimum", "Samples"] } else { &["Time"] };
    let line = |[day, input, step, answer, verdict]: [&str; 5], figures: &[&str]| {
        let cells = [day, input, step, answer, verdict].into_iter();
        format!("| {} |", cells.chain(figures[..times.len()].iter().copied()).map(text).join(" | "))
    };
    let mut lines = vec![
        line(["Day", "Input", "Step", "Answer", "Verdict"], times),
        format!("|---|---|---|--:|---|{}", "--:|".repeat(times.len())),
    ];
    for day in days {
        let entry = day.entry;
        let mut heading = [format!("{} {}: {}", entry.year, entry.name, entry.title), input(day)];
        for row in rows(day) {
            let [title, input] = std::mem::take(&mut heading);
            let verdict =
                [row.verdict, &row.remark].iter().filter(|text| !text.is_empty()).join(": ");
            let figures = row.figures();
            let figures = figures.each_ref().map(String::as_str);
            lines.push(line([&title, &input, &row.step, &row.answer, &verdict], &figures));
        }
    }
    lines.push(line(["Total", "", "", "", ""], &[&duration(total(days)), "", ""]));
    lines
}

/// Keeps a cell's text from being read as Markdown or HTML.
fn text(cell: &str) -> String {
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
