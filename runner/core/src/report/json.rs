//! One JSON object for each day.

use common::harness::{Request, Source};

use crate::json::Object;
use crate::run::{Attempt, DayRun, Verdict};
use crate::timing::{Change, Timing, Versus};

pub fn day(run: &DayRun) -> Vec<String> {
    let Request { entry, source, .. } = run.request;
    let input = match source {
        Source::Example => "example".into(),
        Source::Stdin => "-".into(),
        Source::File(path) => path.to_string_lossy(),
    };
    let mut day = Object::default().with("name", entry.name).with("year", entry.year);
    day = day.with("day", entry.day).with("title", entry.title).with("input", input);
    if run.error.is_none() {
        day = day.with_object("parse", timed(Object::default(), run.parse));
        day = day.with_list("parts", run.parts.iter().map(part));
        day = compared(day.with("peak_bytes", run.peak_bytes), run.versus);
    }
    day = day.with("error", run.error.clone()).with("save_error", run.save_error.clone());
    // JSON allows a raw DEL, but the stream that drops colours would drop it too.
    Vec::from_iter(run.is_finished.then(|| day.to_string().replace('\x7f', "\\u007f")))
}

fn part(default: &Attempt) -> Object {
    let part = Object::default().with("part", default.task.part as u8);
    let part = part.with("answer", &*default.answer).with("verdict", default.verdict.name());
    if default.alternatives.is_empty() {
        return judged(part, default);
    }
    judged(part, default).with_list("alternatives", default.alternatives.iter().map(alternative))
}

fn alternative(attempt: &Attempt) -> Object {
    let alternative = Object::default().with("name", attempt.task.alternative.clone());
    match &attempt.verdict {
        Verdict::Unsolved { reason } => alternative.with("skipped", &**reason),
        _ => judged(alternative.with("answer", &*attempt.answer), attempt),
    }
}

fn judged(object: Object, attempt: &Attempt) -> Object {
    match attempt.verdict.clone() {
        Verdict::Wrong(it) => object.with("expected", it.answer).with("expected_in", it.file),
        Verdict::Failed(error) => object.with("error", error),
        _ => timed(object, attempt.timing),
    }
}

fn timed(object: Object, timing: Option<Timing>) -> Object {
    let Some(Timing { time, minimum, samples, versus }) = timing else { return object };
    let minimum = minimum.map(|minimum| minimum.as_nanos() as u64);
    let object = object.with("ns", time.as_nanos() as u64).with("min_ns", minimum);
    compared(object.with("samples", samples), versus)
}

fn compared(object: Object, versus: Option<Versus>) -> Object {
    let Some(versus) = versus else { return object };
    let four_digits = |ratio: f64| format!("{ratio:.3e}").parse().unwrap_or(ratio);
    let [ratio, low, high] = [versus.ratio, versus.low, versus.high].map(four_digits);
    let ratios = Object::default().with("ratio", ratio).with("low", low).with("high", high);
    let change = match versus.change() {
        Change::Faster => "faster",
        Change::Slower => "slower",
        Change::Unclear => "unclear",
    };
    let ratios = ratios.with("change", change);
    object.with_object("versus", ratios.with("margin", four_digits(versus.margin)))
}
