//! The table for a terminal.

use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use common::harness::printable;

use super::rows::{Row, duration, input, is_benchmark, rows, total};
use crate::run::DayRun;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The cells in the bar of a step that takes all of the time.
const BAR: usize = 12;
/// A longer answer, or one of several lines, goes below its row.
const LONGEST_ANSWER: usize = 30;

struct Layout {
    step: usize,
    answer: usize,
    is_benchmark: bool,
    total: Duration,
}

pub fn lines(days: &[DayRun]) -> Vec<String> {
    let widest = |cell: fn(&Row) -> String| {
        days.iter().flat_map(rows).map(|row| cell(&row).chars().count()).fold(6, usize::max)
    };
    let layout = Layout {
        step: widest(step),
        answer: widest(|row| answer(row).unwrap_or_default()),
        is_benchmark: is_benchmark(days),
        total: total(days),
    };
    let mut lines = Vec::new();
    if layout.is_benchmark {
        let heads = layout.cells("", "", "", ["median", "minimum", "samples"].map(String::from));
        lines.push(format!("{DIM}{heads}{DIM:#}"));
    }
    for day in days {
        let (entry, input) = (day.entry, input(day));
        let title = format!("{} {}: {}", entry.year, entry.name, printable(entry.title));
        lines.push(format!("{BOLD}{title}{BOLD:#} {DIM}({input}){DIM:#}"));
        lines.extend(rows(day).iter().flat_map(|row| layout.lines(row)));
        lines.push(String::new());
    }
    let total =
        layout.cells("total", "", "", [duration(layout.total), String::new(), String::new()]);
    lines.push(format!("{BOLD}{}{BOLD:#}", total.trim_end()));
    lines
}

impl Layout {
    fn lines(&self, row: &Row) -> Vec<String> {
        let answer = answer(row);
        let cells =
            self.cells(&step(row), answer.as_deref().unwrap_or(""), row.verdict, row.figures());
        // A remark takes the place of the bar, or of the time if there is none.
        let (beside, below) = match &row.remark {
            remark if row.verdict == "failed" || remark.contains('\n') => {
                (String::new(), &**remark)
            }
            remark if remark.is_empty() => (self.bar(row.counted()), ""),
            remark => (printable(remark), ""),
        };
        let first = format!("{}  {beside}", cells.trim_end()).trim_end().to_owned();
        let long_answer = if answer.is_none() { &row.answer } else { "" };
        let below = long_answer.lines().chain(below.lines());
        std::iter::once(first).chain(below.map(|line| format!("    {}", printable(line)))).collect()
    }

    fn cells(&self, step: &str, answer: &str, verdict: &str, figures: [String; 3]) -> String {
        let colour = match verdict {
            "correct" | "agrees" => AnsiColor::Green.on_default(),
            "wrong" | "disagrees" | "failed" => AnsiColor::Red.on_default().bold(),
            "" => Style::new(),
            _ => AnsiColor::Yellow.on_default(),
        };
        let gap = " ".repeat(9 - verdict.len());
        let [time, minimum, samples] = figures;
        let (step_width, answer_width) = (self.step, self.answer);
        format!(
            "  {step:step_width$}  {answer:>answer_width$}  {colour}{verdict}{colour:#}{gap}  \
             {time:>7}  {minimum:>7}  {samples:>7}"
        )
    }

    /// The share of the total, to an eighth of a cell.
    fn bar(&self, time: Duration) -> String {
        let eighths = (time.div_duration_f64(self.total) * (8 * BAR) as f64).round() as usize;
        "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
    }
}

fn step(row: &Row) -> String {
    format!("{}{}", if row.is_alternative { "  " } else { "" }, printable(&row.step))
}

/// The answer, if it fits in its column.
fn answer(row: &Row) -> Option<String> {
    let fits = !row.answer.contains('\n') && row.answer.chars().count() <= LONGEST_ANSWER;
    fits.then(|| printable(&row.answer))
}
