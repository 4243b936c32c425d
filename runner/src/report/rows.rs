//! What the table and the Markdown both say.

use std::time::Duration;

use common::harness::Source;

use crate::files::short;
use crate::run::{Attempt, DayRun, PartRun, Verdict};
use crate::timing::Timing;

/// One step of a day. `answer` and `remark` may have several lines, and are not escaped yet.
#[derive(Default)]
pub struct Row {
    pub step: String,
    pub is_alternative: bool,
    pub answer: String,
    pub verdict: &'static str,
    pub timing: Option<Timing>,
    pub remark: String,
}

impl Row {
    fn new(step: String, Attempt { answer, verdict, timing }: &Attempt) -> Self {
        let remark = match verdict {
            Verdict::Wrong { expected } if expected.contains('\n') => {
                format!("expected\n{expected}")
            }
            Verdict::Wrong { expected } => format!("expected {expected}"),
            Verdict::Failed { error } => error.clone(),
            _ => String::new(),
        };
        let (answer, verdict, timing) = (answer.clone(), verdict.name(), *timing);
        Self { step, is_alternative: false, answer, verdict, timing, remark }
    }

    fn failure(step: &str, error: &str) -> Self {
        Self { step: step.into(), verdict: "failed", remark: error.into(), ..Self::default() }
    }

    fn alternative(name: &str, attempt: &Attempt, default: &Attempt) -> Self {
        let mut row = Self { is_alternative: true, ..Self::new(name.to_owned(), attempt) };
        match &attempt.verdict {
            Verdict::Correct if attempt.answer == default.answer => row.verdict = "agrees",
            Verdict::Wrong { .. } => row.verdict = "disagrees",
            Verdict::Unsolved { reason } => (row.verdict, row.remark) = ("skipped", reason.clone()),
            _ => {}
        }
        if let Some((own, default)) = attempt.timing.zip(default.timing) {
            let ratio = own.time.div_duration_f64(default.time.max(Duration::from_nanos(1)));
            row.remark = format!("{ratio:.2}× the time");
        }
        row
    }

    /// What this row adds to the total.
    pub fn counted(&self) -> Duration {
        self.timing.filter(|_| !self.is_alternative).map_or(Duration::ZERO, |timing| timing.time)
    }

    /// The time, and under `--bench` the minimum and the sample count.
    pub fn figures(&self) -> [String; 3] {
        match self.timing {
            Some(Timing { time, minimum: Some(minimum), samples }) => {
                [duration(time), duration(minimum), samples.to_string()]
            }
            Some(Timing { time, .. }) => [duration(time), String::new(), String::new()],
            None => Default::default(),
        }
    }
}

pub fn rows(day: &DayRun) -> Vec<Row> {
    let solved = match &day.result {
        Ok(solved) => solved,
        Err(error) => {
            return vec![Row::failure("input", error)];
        }
    };
    let mut rows = vec![Row { step: "parse".into(), timing: Some(solved.parse), ..Row::default() }];
    for PartRun { part, default, alternatives } in &solved.parts {
        rows.push(Row::new(format!("part {part}"), default));
        rows.extend(alternatives.iter().map(|(name, own)| Row::alternative(name, own, default)));
    }
    rows.extend(solved.save_error.iter().map(|error| Row::failure("save", error)));
    rows
}

pub fn total(days: &[DayRun]) -> Duration {
    days.iter().flat_map(rows).map(|row| row.counted()).sum()
}

pub fn is_benchmark(days: &[DayRun]) -> bool {
    days.iter().flat_map(rows).any(|row| row.timing.is_some_and(|timing| timing.minimum.is_some()))
}

pub fn input(day: &DayRun) -> String {
    match day.source {
        Source::Example => "example".to_owned(),
        Source::Stdin => "standard input".to_owned(),
        Source::File(path) => short(path),
    }
}

/// Three significant digits.
pub fn duration(time: Duration) -> String {
    let (value, unit) = match time.as_nanos() {
        nanos @ 0..1000 => return format!("{nanos} ns"),
        1000..999_500 => (time.as_secs_f64() * 1e6, "µs"),
        999_500..999_500_000 => (time.as_secs_f64() * 1e3, "ms"),
        _ => (time.as_secs_f64(), "s"),
    };
    let decimals = usize::from(value < 9.995) + usize::from(value < 99.95);
    format!("{value:.decimals$} {unit}")
}

#[test]
fn durations_have_three_digits() {
    let shown = [999, 1234, 99_990, 999_600, 181_400_000, 12_340_000_000]
        .map(|nanos| duration(Duration::from_nanos(nanos)));
    assert_eq!(shown, ["999 ns", "1.23 µs", "100 µs", "1.00 ms", "181 ms", "12.3 s"]);
}
