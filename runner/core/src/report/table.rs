//! The table for a terminal. Its columns are fixed, since each row is printed as soon as it is known.

use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use common::harness::printable;
use itertools::Itertools;

use common::harness::format_duration;

use super::Report;
use super::rows::{Row, Tone, input, left_out, rows, title, total};
use crate::run::DayRun;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The columns that a step's name and its answer share. An answer that does not fit goes below.
const STEP_AND_ANSWER: usize = 24;
/// The width of the minimum and the sample count.
const SAMPLE_COLUMNS: usize = 17;
/// A bar starts at this time, and grows by two cells for each factor of ten.
const NO_BAR: Duration = Duration::from_nanos(100);
const LONGEST_BAR: usize = 16;

pub fn day(day: &DayRun, report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if report.is_sampled && report.finished.is_empty() {
        let heads = cells("", "", None, ["median", "minimum", "samples"].map(String::from));
        lines.push(format!("{DIM}{heads}{DIM:#}"));
    }
    let title = printable(&title(day.request.entry));
    lines.push(format!("{BOLD}{title}{BOLD:#} {DIM}({}){DIM:#}", input(&day.request.source)));
    lines.extend(rows(day).iter().flat_map(row));
    if day.is_finished {
        let memory = day.peak_bytes.map(|bytes| format!("{} MiB", bytes.div_ceil(1 << 20)));
        let versus = day.versus.map(|versus| versus.to_string());
        let remark = [left_out([day]), versus, memory].into_iter().flatten().join(", ");
        let whole = sum_line(DIM, "whole day", total([day]), &remark, report);
        lines.extend(day.error.is_none().then_some(whole));
        lines.push(String::new());
    }
    lines
}

fn sum_line(style: Style, name: &str, time: Duration, remark: &str, report: &Report) -> String {
    let sum = cells(name, "", None, [format_duration(time), String::new(), String::new()]);
    let gap = if report.is_sampled { SAMPLE_COLUMNS } else { 0 };
    format!("{style}{sum}{style:#}{:gap$}  {remark}", "").trim_end().to_owned()
}

fn row(row: &Row) -> Vec<String> {
    let step = format!("{}{}", if row.is_alternative { "  " } else { "" }, printable(&row.step));
    let mut answer = printable(&row.answer);
    let mut below = Vec::new();
    if row.answer.contains('\n') || width(&step) + 2 + width(&answer) > STEP_AND_ANSWER {
        answer.clear();
        below.extend(row.answer.lines());
    }
    // A remark takes the place of the bar, or of the time if there is none.
    let mut aside = if row.remark.is_empty() { bar(row.counted()) } else { printable(&row.remark) };
    if matches!(row.label, Some((Tone::Failed, _))) || row.remark.contains('\n') {
        aside.clear();
        below.extend(row.remark.lines());
    }
    let first = format!("{}  {aside}", cells(&step, &answer, row.label, row.figures()));
    let below = below.into_iter().map(|line| format!("    {}", printable(line)));
    std::iter::once(first.trim_end().to_owned()).chain(below).collect()
}

/// The total. After several days, also a count of the verdicts, the names of the days at fault,
/// which may have scrolled away, and where the time goes.
pub fn foot(report: &Report) -> Vec<String> {
    let days = &report.finished;
    let remark = left_out(days).unwrap_or_default();
    let mut lines = vec![sum_line(BOLD, "total", total(days), &remark, report)];
    if days.len() > 1 {
        let labels = days.iter().flat_map(rows).filter_map(|row| row.label).sorted();
        let mut counts = labels.dedup_with_count().map(|(count, (_, it))| format!("{count} {it}"));
        let noun = if report.has_many_inputs { "inputs" } else { "days" };
        lines.push(format!("  {} {noun}: {}", days.len(), counts.join(", ")));
        let at_fault = days.iter().filter(|day| !day.faults().is_empty());
        let names = at_fault.map(|day| report.name_of(day)).join(", ");
        lines.extend((!names.is_empty()).then(|| format!("  look at: {names}")));
        lines.extend(slowest(report));
    }
    lines
}

fn slowest(report: &Report) -> impl Iterator<Item = String> {
    let mut steps = Vec::new();
    for day in &report.finished {
        let timed = rows(day).into_iter().filter(|row| !row.counted().is_zero());
        steps.extend(timed.map(|row| (row.counted(), report.name_of(day), row.step)));
    }
    let total = total(&report.finished);
    let slowest = steps.into_iter().sorted().rev().zip(["slowest", "", ""]);
    slowest.map(move |((time, day, step), head)| {
        let share = 100.0 * time.div_duration_f64(total);
        sum_line(DIM, head, time, &format!("{share:>5.1}%  {day} {step}"), report)
    })
}

fn cells(step: &str, answer: &str, label: Option<(Tone, &str)>, figures: [String; 3]) -> String {
    let (colour, label) = match label {
        Some((Tone::Good, name)) => (AnsiColor::Green.on_default(), name),
        Some((Tone::Open, name)) => (AnsiColor::Yellow.on_default(), name),
        Some((Tone::Wrong | Tone::Failed, name)) => (AnsiColor::Red.on_default().bold(), name),
        None => (Style::new(), ""),
    };
    let gap = " ".repeat(9 - label.len());
    let room = STEP_AND_ANSWER.saturating_sub(width(step));
    let [time, minimum, samples] = figures;
    let line = format!(
        "  {step}{answer:>room$}  {colour}{label}{colour:#}{gap} {time:>7} {minimum:>8} {samples:>7}"
    );
    line.trim_end().to_owned()
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn bar(time: Duration) -> String {
    let eighths = (16.0 * time.div_duration_f64(NO_BAR).log10()).round() as usize;
    let eighths = eighths.min(8 * LONGEST_BAR);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[test]
fn a_bar_grows_by_two_cells_for_each_factor_of_ten() {
    let bars = [0, 50, 1000, 2000, 10_000, u64::MAX].map(|nanos| bar(Duration::from_nanos(nanos)));
    assert_eq!(bars, ["", "", "██", "██▋", "████", &"█".repeat(16)]);
}
