//! The report as JSON, with one object for each day.

use common::harness::{Request, Source};

use crate::json::Object;
use crate::run::{Attempt, DayRun, Verdict};
use crate::timing::{Change, Timing, Versus};

/// A day has no line until it has finished, and then it has one.
pub fn day_lines(run: &DayRun) -> Vec<String> {
    if !run.is_finished {
        return Vec::new();
    }
    // JSON allows a raw DEL character, but the stream that drops colours would drop it too.
    vec![day_object(run).to_string().replace('\x7f', "\\u007f")]
}

fn day_object(run: &DayRun) -> Object {
    let Request { entry, source, .. } = run.request;
    let input = match source {
        Source::Example => "example".into(),
        Source::Stdin => "-".into(),
        Source::File(path) => path.to_string_lossy(),
    };
    let mut object = Object::default()
        .with("name", entry.name)
        .with("year", entry.year)
        .with("day", entry.day)
        .with("title", entry.title)
        .with("input", input);
    if run.error.is_none() {
        object = object
            .with_object("parse", with_timing(Object::default(), run.parse))
            .with_list("parts", run.parts.iter().map(part_object))
            .with("peak_bytes", run.peak_bytes);
        object = with_versus(object, run.versus);
    }
    object.with("error", run.error.clone()).with("save_error", run.save_error.clone())
}

/// The object for the default algorithm's attempt at a part, with its alternatives inside it.
fn part_object(default: &Attempt) -> Object {
    let mut object = Object::default()
        .with("part", default.task.part as u8)
        .with("answer", default.answer.as_str())
        .with("verdict", default.verdict.name());
    object = with_verdict_details(object, default);
    if !default.alternatives.is_empty() {
        let alternatives = default.alternatives.iter().map(alternative_object);
        object = object.with_list("alternatives", alternatives);
    }
    object
}

fn alternative_object(attempt: &Attempt) -> Object {
    let object = Object::default().with("name", attempt.task.alternative.clone());
    match &attempt.verdict {
        Verdict::Unsolved { reason } => object.with("skipped", reason.as_str()),
        _ => with_verdict_details(object.with("answer", attempt.answer.as_str()), attempt),
    }
}

/// Adds the keys that depend on the verdict: the expected answer, the error, or else the time.
fn with_verdict_details(object: Object, attempt: &Attempt) -> Object {
    match attempt.verdict.clone() {
        Verdict::Wrong(known) => {
            object.with("expected", known.answer).with("expected_in", known.file)
        }
        Verdict::Failed { error } => object.with("error", error),
        _ => with_timing(object, attempt.timing),
    }
}

/// Adds `ns`, `min_ns`, `samples` and `versus`, as far as they are known.
fn with_timing(object: Object, timing: Option<Timing>) -> Object {
    let Some(timing) = timing else { return object };
    let object = object
        .with("ns", timing.time.as_nanos() as u64)
        .with("min_ns", timing.minimum.map(|minimum| minimum.as_nanos() as u64))
        .with("samples", timing.samples);
    with_versus(object, timing.versus)
}

/// Adds the key `versus`, if there is a comparison.
fn with_versus(object: Object, versus: Option<Versus>) -> Object {
    let Some(versus) = versus else { return object };
    let change = match versus.change() {
        Change::Faster => "faster",
        Change::Slower => "slower",
        Change::Unclear => "unclear",
    };
    let comparison = Object::default()
        .with("ratio", round_to_four_digits(versus.ratio))
        .with("low", round_to_four_digits(versus.low))
        .with("high", round_to_four_digits(versus.high))
        .with("change", change)
        .with("margin", round_to_four_digits(versus.margin));
    object.with_object("versus", comparison)
}

/// Rounds a number to four significant digits.
fn round_to_four_digits(number: f64) -> f64 {
    format!("{number:.3e}").parse().unwrap_or(number)
}
