//! The report as a table for a terminal. Its columns have fixed widths, since each row is printed as
//! soon as it is known.

use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use harness::output::printable;
use harness::record::is_drawing;
use harness::solving::Request;
use itertools::Itertools;

use super::results::{Results, Scope, day_title, input_name};
use super::rows::{Figures, Label, Row, RowKind, error_rows, step_rows};
use super::total::Total;
use crate::run::{DayRun, Measurement};

// A style is turned on by `{BOLD}` in a format string, and off again by `{BOLD:#}`.
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// The width that a step's name and its answer share. An answer that does not fit goes below.
const STEP_AND_ANSWER_WIDTH: usize = 24;
/// The least space between a step's name and its answer.
const STEP_AND_ANSWER_GAP: usize = 2;
const LABEL_WIDTH: usize = 9;
const TIME_WIDTH: usize = 7;
const MINIMUM_WIDTH: usize = 8;
const SAMPLES_WIDTH: usize = 7;

/// The time whose bar has no length. A bar grows by two cells for each factor of ten above it.
const BAR_ORIGIN: Duration = Duration::from_nanos(100);
const MAX_BAR_CELLS: usize = 16;
/// The end of a bar, for each number of eighths of a cell.
const BAR_ENDS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// How many of the slowest steps the footer lists.
const SLOWEST_COUNT: usize = 3;

/// A sampled report starts with a line that names its three columns of figures.
pub fn header_lines(measurement: Measurement) -> Vec<String> {
    if !measurement.is_sampled() {
        return Vec::new();
    }
    let headings =
        Figures { time: "median".into(), minimum: "minimum".into(), samples: "samples".into() };
    vec![format!("{DIM}{}{DIM:#}", align_columns("", "", None, &headings))]
}

/// The line that names a day and its input.
pub fn title_line(request: &Request) -> String {
    let title = printable(&day_title(&request.day));
    let input = input_name(&request.source);
    format!("{BOLD}{title}{BOLD:#} {DIM}({input}){DIM:#}")
}

/// A finished day's total, if it has one, and then a blank line.
pub fn closing_lines(run: &DayRun, measurement: Measurement) -> Vec<String> {
    match run.error {
        Some(_) => vec![String::new()],
        None => vec![whole_day_line(run, measurement), String::new()],
    }
}

/// The total time. After several runs there follow a count of the verdicts, the names of the runs at
/// fault, which may have scrolled away, and the slowest steps.
pub fn footer_lines(results: &Results) -> Vec<String> {
    let total = Total::of(&results.finished);
    let remarks = total.remarks().join(", ");
    let mut lines = vec![time_line(BOLD, "total", total.time, &remarks, results.measurement)];
    if results.finished.len() > 1 {
        lines.push(verdict_counts_line(results));
        let at_fault = results.finished.iter().filter(|run| run.has_fault());
        let names = at_fault.map(|run| results.name_of(&run.request)).join(", ");
        if !names.is_empty() {
            lines.push(format!("  look at: {names}"));
        }
        lines.extend(slowest_step_lines(results, total.time));
    }
    lines
}

/// The line for one row, and below it any answer or remark that does not fit in that line.
pub fn row_lines(row: &Row) -> Vec<String> {
    let indent = if row.kind == RowKind::Alternative { "  " } else { "" };
    let step = format!("{indent}{}", printable(&row.step));
    let mut below = Vec::new();

    let mut cell = String::new();
    if let Some(answer) = &row.answer {
        cell = printable(answer);
        let is_too_wide = width(&step) + STEP_AND_ANSWER_GAP + width(&cell) > STEP_AND_ANSWER_WIDTH;
        if is_too_wide || is_drawing(answer) {
            cell.clear();
            below.extend(answer.lines());
        }
    }

    let mut line = align_columns(&step, &cell, row.label, &row.figures());
    if row.label == Some(Label::Failed) || row.remark.contains('\n') {
        below.extend(row.remark.lines());
    } else if !row.remark.is_empty() {
        line = format!("{line}  {}", printable(&row.remark));
    } else if let Some(timing) = row.timing {
        line = format!("{line}  {}", bar(timing.time));
    }

    let mut lines = vec![line.trim_end().to_owned()];
    for text in below {
        lines.push(format!("    {}", printable(text)));
    }
    lines
}

/// The line with a day's total, its comparison with the baseline, and its peak of memory.
fn whole_day_line(run: &DayRun, measurement: Measurement) -> String {
    let total = Total::of([run]);
    let mut remarks = total.remarks();
    if let Some(versus) = run.versus {
        remarks.push(versus.to_string());
    }
    if let Some(bytes) = run.peak_bytes {
        remarks.push(format!("{} MiB", bytes.div_ceil(1 << 20)));
    }
    time_line(DIM, "whole day", total.time, &remarks.join(", "), measurement)
}

/// A line such as `4 days: 6 correct, 1 unchecked, 1 failed`.
fn verdict_counts_line(results: &Results) -> String {
    let mut rows = Vec::new();
    for run in &results.finished {
        rows.extend(run.steps().flat_map(step_rows));
        rows.extend(error_rows(run));
    }
    let labels = rows.iter().filter_map(|row| row.label);
    let mut counts = Vec::new();
    for (count, label) in labels.sorted().dedup_with_count() {
        counts.push(format!("{count} {}", label.name()));
    }
    let noun = match results.scope {
        Scope::Days => "days",
        Scope::Inputs => "inputs",
    };
    format!("  {} {noun}: {}", results.finished.len(), counts.join(", "))
}

/// A step in the footer's list of the slowest. These are ordered by their time first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedStep {
    time: Duration,
    run_name: String,
    step: String,
}

/// A line for each of the slowest steps, with its share of `total_time`.
fn slowest_step_lines(results: &Results, total_time: Duration) -> Vec<String> {
    let mut steps = Vec::new();
    for run in &results.finished {
        for step in run.steps() {
            let Some(timing) = step.timing() else { continue };
            let run_name = results.name_of(&run.request);
            steps.push(RankedStep { time: timing.time, run_name, step: step.name() });
        }
    }
    steps.sort();

    let mut lines = Vec::new();
    for RankedStep { time, run_name, step } in steps.into_iter().rev().take(SLOWEST_COUNT) {
        let heading = if lines.is_empty() { "slowest" } else { "" };
        let percent = 100.0 * time.div_duration_f64(total_time);
        let remark = format!("{percent:>5.1}%  {run_name} {step}");
        lines.push(time_line(DIM, heading, time, &remark, results.measurement));
    }
    lines
}

/// A line that has only a name, a time and a remark, each in line with those of the steps.
fn time_line(
    style: Style,
    name: &str,
    time: Duration,
    remark: &str,
    measurement: Measurement,
) -> String {
    let columns = align_columns(name, "", None, &Figures::time_only(time));
    let mut line = format!("{style}{columns}{style:#}");
    if measurement.is_sampled() {
        line.push_str(&format!(" {:MINIMUM_WIDTH$} {:SAMPLES_WIDTH$}", "", ""));
    }
    format!("{line}  {remark}").trim_end().to_owned()
}

/// Pads a line's cells to the widths of their columns. Empty columns at its end are left off.
fn align_columns(step: &str, answer: &str, label: Option<Label>, figures: &Figures) -> String {
    let answer_width = STEP_AND_ANSWER_WIDTH.saturating_sub(width(step));
    let label = label_cell(label);
    let Figures { time, minimum, samples } = figures;
    let line = format!(
        "  {step}{answer:>answer_width$}  {label} \
         {time:>TIME_WIDTH$} {minimum:>MINIMUM_WIDTH$} {samples:>SAMPLES_WIDTH$}"
    );
    line.trim_end().to_owned()
}

/// The label in its colour, padded to the width of its column.
fn label_cell(label: Option<Label>) -> String {
    let Some(label) = label else {
        return " ".repeat(LABEL_WIDTH);
    };
    let style = match label {
        Label::Agrees | Label::Correct => AnsiColor::Green.on_default(),
        Label::Unchanged => AnsiColor::Cyan.on_default(),
        Label::Skipped | Label::Unchecked | Label::Unsolved => AnsiColor::Yellow.on_default(),
        Label::Changed | Label::Disagrees | Label::Wrong | Label::Failed => {
            AnsiColor::Red.on_default().bold()
        }
    };
    let padding = " ".repeat(LABEL_WIDTH - label.name().len());
    format!("{style}{}{style:#}{padding}", label.name())
}

/// How many columns `text` takes, if each character takes one.
fn width(text: &str) -> usize {
    text.chars().count()
}

/// Draws `time` as a bar on a logarithmic scale.
fn bar(time: Duration) -> String {
    let cells = 2.0 * time.div_duration_f64(BAR_ORIGIN).log10();
    // The cast turns the negative length of a very short time into zero.
    let eighths = ((8.0 * cells).round() as usize).min(8 * MAX_BAR_CELLS);
    "█".repeat(eighths / 8) + BAR_ENDS[eighths % 8]
}

#[test]
fn a_bar_grows_by_two_cells_for_each_factor_of_ten() {
    let bars = [0, 50, 1000, 2000, 10_000, u64::MAX].map(|nanos| bar(Duration::from_nanos(nanos)));
    assert_eq!(bars, ["", "", "██", "██▋", "████", &"█".repeat(16)]);
}
