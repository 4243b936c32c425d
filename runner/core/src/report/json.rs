//! The report as JSON, with one object for each day. A key whose value is not known is left out.

use std::fmt;

use harness::output::Failure;
use harness::solving::{KnownAnswer, KnownFrom, Request, Source, Verdict};
use nojson::{DisplayJson, JsonObjectFormatter, object};

use crate::run::{Attempt, DayRun};
use crate::timing::{Change, Timing, Versus};

/// The line for a day that has finished.
pub fn day_line(run: &DayRun) -> String {
    let line = object(|keys| day_keys(keys, run)).to_string();
    // JSON allows a raw DEL character, but the stream that drops colours would drop it too.
    line.replace('\x7f', "\\u007f")
}

fn day_keys(keys: &mut JsonObjectFormatter, run: &DayRun) -> fmt::Result {
    let Request { day, source, .. } = &run.request;
    keys.member("name", &day.name)?;
    keys.member("year", day.year)?;
    keys.member("day", day.day)?;
    keys.member("title", &day.title)?;
    match source {
        Source::Examples => keys.member("input", "example")?,
        Source::Stdin => keys.member("input", "-")?,
        Source::File(path) => keys.member("input", path.to_string_lossy())?,
    }
    // A day that has failed as a whole has no steps.
    if let Some(parse) = run.parse {
        keys.member("parse", object(|keys| time_keys(keys, parse)))?;
        keys.member("parts", objects(&run.parts, part_keys))?;
        if_known(keys, "peak_bytes", run.peak_bytes)?;
        if_known(keys, "versus", run.versus.map(versus_object))?;
    }
    if_known(keys, "error", run.error.as_ref().map(Failure::report))?;
    if_known(keys, "save_error", run.save_error.as_ref().map(Failure::report))
}

/// The keys for the default algorithm's attempt at a part, with its alternatives among them.
fn part_keys(keys: &mut JsonObjectFormatter, default: &Attempt) -> fmt::Result {
    // Scripts know five verdicts, and `known_from` tells them of a saved answer.
    let verdict = match &default.judged.verdict {
        Verdict::Unchanged => "correct",
        Verdict::Changed(_) => "wrong",
        other => other.word(),
    };
    keys.member("part", default.task.part as u8)?;
    keys.member("answer", default.judged.answer.as_deref().unwrap_or_default())?;
    keys.member("verdict", verdict)?;
    verdict_keys(keys, default)?;
    if !default.alternatives.is_empty() {
        keys.member("alternatives", objects(&default.alternatives, alternative_keys))?;
    }
    Ok(())
}

fn alternative_keys(keys: &mut JsonObjectFormatter, attempt: &Attempt) -> fmt::Result {
    keys.member("name", &attempt.task.alternative)?;
    if let Verdict::Unsolved { reason } = &attempt.judged.verdict {
        return keys.member("skipped", reason);
    }
    keys.member("answer", attempt.judged.answer.as_deref().unwrap_or_default())?;
    verdict_keys(keys, attempt)
}

/// The keys that depend on an attempt's verdict.
fn verdict_keys(keys: &mut JsonObjectFormatter, attempt: &Attempt) -> fmt::Result {
    match &attempt.judged.verdict {
        Verdict::Correct(known) => if_known(keys, "known_from", known_from_name(known.from))?,
        Verdict::Unchanged => keys.member("known_from", known_from_name(KnownFrom::Saved))?,
        Verdict::Wrong(known) | Verdict::Changed(known) => {
            let KnownAnswer { answer, from, place } = known;
            if_known(keys, "known_from", known_from_name(*from))?;
            keys.member("expected", answer)?;
            if_known(keys, "expected_in", known_from_name(*from).and(Some(place)))?;
        }
        Verdict::RuledOut { reason } => {
            keys.member("known_from", known_from_name(KnownFrom::Site))?;
            keys.member("error", reason)?;
        }
        Verdict::Failed(failure) => keys.member("error", failure.report())?,
        Verdict::Unchecked | Verdict::Unsolved { .. } => {}
    }
    match attempt.timing {
        Some(timing) => time_keys(keys, timing),
        None => Ok(()),
    }
}

/// The value of `known_from`. The default algorithm's answer has none, since it is not known.
fn known_from_name(from: KnownFrom) -> Option<&'static str> {
    match from {
        KnownFrom::Example => Some("example"),
        KnownFrom::Site => Some("site"),
        KnownFrom::File => Some("file"),
        KnownFrom::Saved => Some("saved"),
        KnownFrom::DefaultAlgorithm => None,
    }
}

fn time_keys(keys: &mut JsonObjectFormatter, timing: Timing) -> fmt::Result {
    keys.member("ns", timing.time.as_nanos())?;
    if let Some(minimum) = timing.minimum {
        keys.member("min_ns", minimum.as_nanos())?;
        keys.member("first_ns", timing.first.as_nanos())?;
    }
    keys.member("samples", timing.samples)?;
    if_known(keys, "versus", timing.versus.map(versus_object))
}

fn versus_object(versus: Versus) -> impl DisplayJson {
    let change = match versus.change() {
        Change::Faster => "faster",
        Change::Slower => "slower",
        Change::Unclear => "unclear",
    };
    object(move |keys| {
        keys.member("ratio", with_four_digits(versus.ratio))?;
        keys.member("low", with_four_digits(versus.low))?;
        keys.member("high", with_four_digits(versus.high))?;
        keys.member("change", change)?;
        keys.member("margin", with_four_digits(versus.margin))
    })
}

/// A number that is rounded to four significant digits. A whole one keeps its point, as in `1.0`.
fn with_four_digits(number: f64) -> impl DisplayJson {
    let rounded = format!("{number:.3e}").parse().unwrap_or(number);
    nojson::json(move |json| write!(json.inner_mut(), "{rounded:?}"))
}

/// A list that has an object for each attempt.
fn objects(
    attempts: &[Attempt],
    keys_of: fn(&mut JsonObjectFormatter, &Attempt) -> fmt::Result,
) -> Vec<impl DisplayJson> {
    attempts.iter().map(|attempt| object(move |keys| keys_of(keys, attempt))).collect()
}

/// Adds a key, unless it has no value.
fn if_known(
    keys: &mut JsonObjectFormatter,
    key: &str,
    value: Option<impl DisplayJson>,
) -> fmt::Result {
    keys.members(value.map(|value| (key, value)))
}
