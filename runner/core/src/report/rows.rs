//! Turns a day's results into a row for each step. The table and the Markdown both show these rows.

use std::time::Duration;

use harness::output::{Failure, format_duration};
use harness::record::{is_drawing, is_same_answer, start_of_answer};
use harness::solving::{KnownAnswer, Verdict};
use itertools::Itertools;

use crate::run::{Attempt, DayRun, StepResult};
use crate::timing::{Timing, is_far_longer};

/// One step of a day. Its texts are not escaped yet.
#[derive(Default)]
pub struct Row {
    /// The step's name, such as `parse` or `part 1`, or an alternative's name.
    pub step: String,
    pub kind: RowKind,
    /// The answer, which may be a drawing.
    pub answer: Option<String>,
    /// Every row has a label, except that of a parse that worked.
    pub label: Option<Label>,
    pub timing: Option<Timing>,
    /// An error, an expected answer or a comparison of times. It may be empty or have several lines.
    pub remark: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RowKind {
    /// The row that a day starts with: its parse, or else its failure as a whole.
    Opening,
    /// A part by the default algorithm, or a failure to save.
    #[default]
    Part,
    Alternative,
}

/// A verdict as it is shown. The table's footer counts the labels in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// An alternative has given the default algorithm's answer.
    Agrees,
    Correct,
    Unchanged,
    /// An alternative has declined the part.
    Skipped,
    Unchecked,
    Unsolved,
    Changed,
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
            Self::Unchanged => "unchanged",
            Self::Changed => "changed",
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

/// The rows of one step. Each alternative comes below the part that it solves.
pub fn step_rows(step: StepResult) -> Vec<Row> {
    let default = match step {
        StepResult::Parse(timing) => return vec![Row::for_parse(timing)],
        StepResult::Part(default) => default,
    };
    let mut rows = vec![Row::for_attempt(default.task.to_string(), default)];
    for alternative in &default.alternatives {
        rows.push(Row::for_alternative(alternative, default));
    }
    rows
}

/// The rows for those failures of `run` that belong to no step.
pub fn error_rows(run: &DayRun) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(error) = &run.error {
        rows.push(Row::for_error("input", RowKind::Opening, error));
    }
    if let Some(error) = &run.save_error {
        rows.push(Row::for_error("save", RowKind::Part, error));
    }
    rows
}

impl Row {
    fn for_parse(timing: Timing) -> Self {
        let remark = timing_remark(Some(timing));
        let kind = RowKind::Opening;
        Self { step: "parse".into(), kind, timing: Some(timing), remark, ..Self::default() }
    }

    fn for_attempt(step: String, attempt: &Attempt) -> Self {
        let verdict = &attempt.judged.verdict;
        let label = match verdict {
            Verdict::Correct(_) => Label::Correct,
            Verdict::Wrong(_) | Verdict::RuledOut { .. } => Label::Wrong,
            Verdict::Unchanged => Label::Unchanged,
            Verdict::Changed(_) => Label::Changed,
            Verdict::Unchecked => Label::Unchecked,
            Verdict::Unsolved { .. } => Label::Unsolved,
            Verdict::Failed(_) => Label::Failed,
        };
        let remark = match verdict {
            Verdict::Wrong(known) => known_remark("expected", known),
            Verdict::Changed(known) => {
                let remarks = [timing_remark(attempt.timing), known_remark("was", known)];
                remarks.iter().filter(|remark| !remark.is_empty()).join(", ")
            }
            Verdict::RuledOut { reason } => reason.clone(),
            Verdict::Failed(failure) => failure.report(),
            _ => timing_remark(attempt.timing),
        };
        Self {
            step,
            kind: RowKind::Part,
            answer: attempt.judged.answer.clone(),
            label: Some(label),
            timing: attempt.timing,
            remark,
        }
    }

    /// The row for an alternative's `attempt`, which says how it compares with the `default` one.
    fn for_alternative(attempt: &Attempt, default: &Attempt) -> Self {
        let name = attempt.task.alternative.clone().unwrap_or_default();
        let mut row = Self::for_attempt(name, attempt);
        row.kind = RowKind::Alternative;
        let answers = row.answer.as_deref().zip(default.judged.answer.as_deref());
        match &attempt.judged.verdict {
            Verdict::Correct(_)
                if answers.is_some_and(|(own, other)| is_same_answer(own, other)) =>
            {
                row.label = Some(Label::Agrees);
            }
            Verdict::Wrong(_) | Verdict::RuledOut { .. } => row.label = Some(Label::Disagrees),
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
    fn for_error(step: &str, kind: RowKind, error: &Failure) -> Self {
        let label = Some(Label::Failed);
        Self { step: step.into(), kind, label, remark: error.report(), ..Self::default() }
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

/// Names the answer that an attempt has missed, and its place, as in `expected 7 (example 2)`.
fn known_remark(verb: &str, known: &KnownAnswer) -> String {
    let (answer, place) = (start_of_answer(&known.answer), &known.place);
    if is_drawing(&answer) {
        format!("{verb} ({place})\n{answer}")
    } else {
        format!("{verb} {answer} ({place})")
    }
}

/// Says how a step compares with the one that it was paired with, and how long its first run took if
/// that is worth saying. It is empty if there is nothing to say.
fn timing_remark(timing: Option<Timing>) -> String {
    let Some(timing) = timing else { return String::new() };
    let versus = timing.versus.map(|versus| versus.to_string());
    versus.into_iter().chain(first_run_remark(timing.first, timing.time)).join(", ")
}

/// Gives the time of a `first` run, if that is far longer than the `time` of its repeats.
pub fn first_run_remark(first: Duration, time: Duration) -> Option<String> {
    is_far_longer(first, time).then(|| format!("first run {}", format_duration(first)))
}
