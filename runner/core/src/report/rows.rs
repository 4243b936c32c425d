//! Turns a day's results into a row for each step. The table and the Markdown both show these rows.

use std::time::Duration;

use common::harness::{format_duration, is_same_answer};

use crate::run::{Attempt, DayRun, Verdict};
use crate::timing::Timing;

/// One step of a day. Its texts are not escaped yet.
#[derive(Default)]
pub struct Row {
    /// The step's name, such as `parse` or `part 1`, or an alternative's name.
    pub step: String,
    pub is_alternative: bool,
    /// The answer, which may be empty or have several lines.
    pub answer: String,
    /// Every row has a label, except that of a parse that worked.
    pub label: Option<Label>,
    pub timing: Option<Timing>,
    /// An error, an expected answer or a comparison of times. It may be empty or have several lines.
    pub remark: String,
}

/// A verdict as it is shown. The table's footer counts the labels in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// An alternative has given the default algorithm's answer.
    Agrees,
    Correct,
    /// An alternative has declined the part.
    Skipped,
    Unchecked,
    Unsolved,
    /// An alternative's answer is wrong.
    Disagrees,
    Wrong,
    Failed,
}

impl Label {
    pub fn name(self) -> &'static str {
        match self {
            Self::Agrees => "agrees",
            Self::Correct => "correct",
            Self::Skipped => "skipped",
            Self::Unchecked => "unchecked",
            Self::Unsolved => "unsolved",
            Self::Disagrees => "disagrees",
            Self::Wrong => "wrong",
            Self::Failed => "failed",
        }
    }
}

/// The text of a row's three cells of figures. A figure that is not known is empty.
#[derive(Default)]
pub struct Figures {
    pub time: String,
    pub minimum: String,
    pub samples: String,
}

impl Figures {
    /// A time with no minimum and no count of samples beside it.
    pub fn time_only(time: Duration) -> Self {
        Self { time: format_duration(time), ..Self::default() }
    }
}

/// The rows that `run` has so far. Each alternative comes below the part that it solves.
pub fn rows(run: &DayRun) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(timing) = run.parse {
        rows.push(Row::for_parse(timing));
    }
    for default in &run.parts {
        rows.push(Row::for_attempt(format!("part {}", default.task.part), default));
        for alternative in &default.alternatives {
            rows.push(Row::for_alternative(alternative, default));
        }
    }
    if let Some(error) = &run.error {
        rows.push(Row::for_error("input", error));
    }
    if let Some(error) = &run.save_error {
        rows.push(Row::for_error("save", error));
    }
    rows
}

impl Row {
    fn for_parse(timing: Timing) -> Self {
        let remark = versus_remark(Some(timing));
        Self { step: "parse".into(), timing: Some(timing), remark, ..Self::default() }
    }

    fn for_attempt(step: String, attempt: &Attempt) -> Self {
        let label = match attempt.verdict {
            Verdict::Correct => Label::Correct,
            Verdict::Unchecked => Label::Unchecked,
            Verdict::Unsolved { .. } => Label::Unsolved,
            Verdict::Wrong(_) => Label::Wrong,
            Verdict::Failed { .. } => Label::Failed,
        };
        let remark = match &attempt.verdict {
            Verdict::Wrong(known) if known.answer.contains('\n') => {
                format!("expected{}\n{}", known.file_suffix(), known.answer)
            }
            Verdict::Wrong(known) => format!("expected {}{}", known.answer, known.file_suffix()),
            Verdict::Failed { error } => error.clone(),
            _ => versus_remark(attempt.timing),
        };
        Self {
            step,
            is_alternative: false,
            answer: attempt.answer.clone(),
            label: Some(label),
            timing: attempt.timing,
            remark,
        }
    }

    /// The row for an alternative's `attempt`, which says how it compares with the `default` one.
    fn for_alternative(attempt: &Attempt, default: &Attempt) -> Self {
        let name = attempt.task.alternative.clone().unwrap_or_default();
        let mut row = Self::for_attempt(name, attempt);
        row.is_alternative = true;
        match &attempt.verdict {
            Verdict::Correct if is_same_answer(&attempt.answer, &default.answer) => {
                row.label = Some(Label::Agrees);
            }
            Verdict::Wrong(_) => row.label = Some(Label::Disagrees),
            Verdict::Unsolved { reason } => {
                row.label = Some(Label::Skipped);
                row.remark = reason.clone();
            }
            _ => {}
        }
        // Without paired samples, the best that can be shown is the plain ratio of the two times.
        if let Some(timing) = attempt.timing
            && let Some(default_timing) = default.timing
            && timing.versus.is_none()
        {
            let default_time = default_timing.time.max(Duration::from_nanos(1));
            row.remark = format!("{:.2}× the time", timing.time.div_duration_f64(default_time));
        }
        row
    }

    /// The row for a failure that belongs to no part.
    fn for_error(step: &str, error: &str) -> Self {
        let label = Some(Label::Failed);
        Self { step: step.into(), label, remark: error.into(), ..Self::default() }
    }

    /// The time that this row adds to the total. An alternative adds none.
    pub fn time_in_total(&self) -> Duration {
        match self.timing {
            Some(timing) if !self.is_alternative => timing.time,
            _ => Duration::ZERO,
        }
    }

    /// The row's time, and its minimum and count of samples if it was sampled.
    pub fn figures(&self) -> Figures {
        let Some(timing) = self.timing else {
            return Figures::default();
        };
        let mut figures = Figures::time_only(timing.time);
        if let Some(minimum) = timing.minimum {
            figures.minimum = format_duration(minimum);
            figures.samples = timing.samples.to_string();
        }
        figures
    }
}

/// Says how a step compares with the one that it was paired with. It is empty if there was none.
fn versus_remark(timing: Option<Timing>) -> String {
    match timing.and_then(|timing| timing.versus) {
        Some(versus) => versus.to_string(),
        None => String::new(),
    }
}
