//! What the table and the Markdown both say.

use std::time::Duration;

use common::Entry;
use common::harness::{Source, format_duration};

use crate::files::display_path;
use crate::run::{Attempt, DayRun, Verdict};
use crate::timing::Timing;

/// One step of a day. `answer` and `remark` may have several lines, and are not escaped yet.
#[derive(Default)]
pub struct Row {
    pub step: String,
    pub is_alternative: bool,
    pub answer: String,
    /// The verdict as it is shown. A parse that works has none.
    pub label: Option<(Tone, &'static str)>,
    pub timing: Option<Timing>,
    pub remark: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Good,
    Open,
    Wrong,
    Failed,
}

impl Row {
    fn new(step: String, Attempt { answer, verdict, timing, .. }: &Attempt) -> Self {
        let (tone, remark) = match verdict {
            Verdict::Correct => (Tone::Good, String::new()),
            Verdict::Unchecked | Verdict::Unsolved { .. } => (Tone::Open, String::new()),
            Verdict::Wrong(it) if it.answer.contains('\n') => {
                (Tone::Wrong, format!("expected{}\n{}", it.origin(), it.answer))
            }
            Verdict::Wrong(it) => (Tone::Wrong, format!("expected {}{}", it.answer, it.origin())),
            Verdict::Failed(error) => (Tone::Failed, error.clone()),
        };
        let label = Some((tone, verdict.name()));
        let remark = ratio(*timing).unwrap_or(remark);
        Self { step, is_alternative: false, answer: answer.clone(), label, timing: *timing, remark }
    }

    fn failure(step: &str, error: &str) -> Self {
        let label = Some((Tone::Failed, "failed"));
        Self { step: step.into(), label, remark: error.into(), ..Self::default() }
    }

    fn alternative(attempt: &Attempt, default: &Attempt) -> Self {
        let name = attempt.task.alternative.clone().unwrap_or_default();
        let mut row = Self { is_alternative: true, ..Self::new(name, attempt) };
        match &attempt.verdict {
            Verdict::Correct if attempt.answer == default.answer => {
                row.label = Some((Tone::Good, "agrees"))
            }
            Verdict::Wrong(_) => row.label = Some((Tone::Wrong, "disagrees")),
            Verdict::Unsolved { reason } => {
                row.label = Some((Tone::Open, "skipped"));
                row.remark = reason.clone();
            }
            _ => {}
        }
        if let Some((own, default)) = attempt.timing.zip(default.timing)
            && own.versus.is_none()
        {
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
            Some(Timing { time, minimum: Some(minimum), samples, .. }) => {
                [format_duration(time), format_duration(minimum), samples.to_string()]
            }
            Some(Timing { time, .. }) => [format_duration(time), String::new(), String::new()],
            None => Default::default(),
        }
    }
}

pub fn rows(day: &DayRun) -> Vec<Row> {
    let mut rows = Vec::new();
    if day.parse.is_some() {
        let remark = ratio(day.parse).unwrap_or_default();
        rows.push(Row { step: "parse".into(), timing: day.parse, remark, ..Row::default() });
    }
    for default in &day.parts {
        rows.push(Row::new(format!("part {}", default.task.part), default));
        rows.extend(default.alternatives.iter().map(|it| Row::alternative(it, default)));
    }
    rows.extend(day.error.iter().map(|error| Row::failure("input", error)));
    rows.extend(day.save_error.iter().map(|error| Row::failure("save", error)));
    rows
}

fn ratio(timing: Option<Timing>) -> Option<String> {
    Some(timing?.versus?.to_string())
}

pub fn total<'a>(days: impl IntoIterator<Item = &'a DayRun<'a>>) -> Duration {
    days.into_iter().flat_map(rows).map(|row| row.counted()).sum()
}

/// What to say beside a total that makes these days look quicker than they are.
pub fn left_out<'a>(days: impl IntoIterator<Item = &'a DayRun<'a>>) -> Option<String> {
    let failures = |day: &DayRun| {
        day.parts.iter().filter_map(Attempt::fault).count() + usize::from(day.error.is_some())
    };
    let count: usize = days.into_iter().map(failures).sum();
    let noun = if count == 1 { "step" } else { "steps" };
    (count > 0).then(|| format!("leaves out {count} failed or wrong {noun}"))
}

pub fn title(entry: &Entry) -> String {
    format!("{} {}: {}", entry.year, entry.name, entry.title)
}

pub fn input(source: &Source) -> String {
    match source {
        Source::Example => "example".to_owned(),
        Source::Stdin => "standard input".to_owned(),
        Source::File(path) => display_path(path),
    }
}
