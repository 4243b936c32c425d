//! The table for a terminal. Its columns are fixed, since each row is printed as soon as it is known.

use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use common::harness::{Request, printable};
use itertools::Itertools;

use super::rows::{Mark, Row, duration, input, rows, title, total};
use crate::run::verdict::DayRun;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The columns that a step's name and its answer share. An answer that does not fit goes below.
const STEP_AND_ANSWER: usize = 24;
/// A bar starts at this time, and grows by two cells for each factor of ten.
const NO_BAR: Duration = Duration::from_nanos(100);
const LONGEST_BAR: usize = 16;

pub fn heading(request: &Request, names_figures: bool) -> Vec<String> {
    let heads = cells("", "", None, ["median", "minimum", "samples"].map(String::from));
    let heads = names_figures.then(|| format!("{DIM}{heads}{DIM:#}"));
    let (title, input) = (printable(&title(request.entry)), input(&request.source));
    heads.into_iter().chain([format!("{BOLD}{title}{BOLD:#} {DIM}({input}){DIM:#}")]).collect()
}

pub fn row(row: &Row) -> Vec<String> {
    let step = format!("{}{}", if row.is_alternative { "  " } else { "" }, printable(&row.step));
    let answer = printable(&row.answer);
    let fits = !row.answer.contains('\n') && width(&step) + 2 + width(&answer) <= STEP_AND_ANSWER;
    let (answer, long_answer) = if fits { (&*answer, "") } else { ("", &*row.answer) };
    // A remark takes the place of the bar, or of the time if there is none.
    let (beside, below) = match &row.remark {
        remark if row.mark == Some(Mark::Failed) || remark.contains('\n') => {
            (String::new(), &**remark)
        }
        remark if remark.is_empty() => (bar(row.counted()), ""),
        remark => (printable(remark), ""),
    };
    let first = format!("{}  {beside}", cells(&step, answer, row.mark, row.figures()));
    let below =
        long_answer.lines().chain(below.lines()).map(|line| format!("    {}", printable(line)));
    std::iter::once(first.trim_end().to_owned()).chain(below).collect()
}

/// The total. After several days, also a count of the verdicts and the names of the days at fault,
/// which may have scrolled away.
pub fn foot(days: &[DayRun]) -> Vec<String> {
    let total = cells("total", "", None, [duration(total(days)), String::new(), String::new()]);
    let mut lines = vec![format!("{BOLD}{total}{BOLD:#}")];
    if days.len() > 1 {
        let marks =
            days.iter().flat_map(rows).filter_map(|row| row.mark).sorted().dedup_with_count();
        let counts = marks.map(|(count, mark)| format!("{count} {}", mark.name())).join(", ");
        lines.push(format!("  {} days: {counts}", days.len()));
        let mut at_fault =
            days.iter().filter(|day| !day.faults().is_empty()).map(|day| day.entry.name).peekable();
        lines.extend(
            at_fault.peek().is_some().then(|| format!("  look at: {}", at_fault.join(", "))),
        );
    }
    lines
}

fn cells(step: &str, answer: &str, mark: Option<Mark>, figures: [String; 3]) -> String {
    let colour = match mark {
        Some(Mark::Correct | Mark::Agrees) => AnsiColor::Green.on_default(),
        Some(Mark::Wrong | Mark::Disagrees | Mark::Failed) => AnsiColor::Red.on_default().bold(),
        Some(Mark::Unchecked | Mark::Unsolved | Mark::Skipped) => AnsiColor::Yellow.on_default(),
        None => Style::new(),
    };
    let mark = mark.map_or("", Mark::name);
    let gap = " ".repeat(9 - mark.len());
    let room = STEP_AND_ANSWER.saturating_sub(width(step));
    let [time, minimum, samples] = figures;
    let line = format!(
        "  {step}{answer:>room$}  {colour}{mark}{colour:#}{gap} {time:>7} {minimum:>8} {samples:>7}"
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
