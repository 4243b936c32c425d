//! The report as JSON, with one object for each day. A key whose value is not known is left out.

use std::borrow::Cow;

use harness::output::Failure;
use harness::solving::{KnownAnswer, KnownFrom, Request, Source, Verdict};
use serde::Serialize;

use crate::run::{Attempt, DayRun};
use crate::timing::{Change, Timing, Versus};

#[derive(Serialize)]
struct DayObject<'a> {
    name: &'a str,
    year: u16,
    day: u8,
    title: &'a str,
    input: Cow<'a, str>,
    /// A day that has failed as a whole has none of these keys.
    #[serde(flatten)]
    steps: Option<StepKeys<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save_error: Option<String>,
}

#[derive(Serialize)]
struct StepKeys<'a> {
    parse: TimeKeys,
    parts: Vec<PartObject<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peak_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<VersusObject>,
}

#[derive(Serialize)]
struct PartObject<'a> {
    part: u8,
    answer: &'a str,
    verdict: &'static str,
    #[serde(flatten)]
    details: VerdictKeys<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    alternatives: Vec<AlternativeObject<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AlternativeObject<'a> {
    Declined {
        name: &'a str,
        skipped: &'a str,
    },
    Tried {
        name: &'a str,
        answer: &'a str,
        #[serde(flatten)]
        details: Box<VerdictKeys<'a>>,
    },
}

/// The keys that depend on an attempt's verdict.
#[derive(Default, Serialize)]
struct VerdictKeys<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    known_from: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_in: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    time: Option<TimeKeys>,
}

#[derive(Serialize)]
struct TimeKeys {
    ns: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    min_ns: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_ns: Option<u64>,
    samples: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<VersusObject>,
}

#[derive(Serialize)]
struct VersusObject {
    ratio: f64,
    low: f64,
    high: f64,
    change: &'static str,
    margin: f64,
}

/// The line for a day that has finished.
pub fn day_line(run: &DayRun) -> String {
    let line = serde_json::to_string(&day_object(run)).expect("every report can be JSON");
    // JSON allows a raw DEL character, but the stream that drops colours would drop it too.
    line.replace('\x7f', "\\u007f")
}

fn day_object(run: &DayRun) -> DayObject<'_> {
    let Request { day, source, .. } = &run.request;
    DayObject {
        name: &day.name,
        year: day.year,
        day: day.day,
        title: &day.title,
        input: match source {
            Source::Examples => "example".into(),
            Source::Stdin => "-".into(),
            Source::File(path) => path.to_string_lossy(),
        },
        steps: run.parse.map(|parse| StepKeys {
            parse: time_keys(parse),
            parts: run.parts.iter().map(part_object).collect(),
            peak_bytes: run.peak_bytes,
            versus: run.versus.map(versus_object),
        }),
        error: run.error.as_ref().map(Failure::report),
        save_error: run.save_error.as_ref().map(Failure::report),
    }
}

/// The object for the default algorithm's attempt at a part, with its alternatives inside it.
fn part_object(default: &Attempt) -> PartObject<'_> {
    PartObject {
        part: default.task.part as u8,
        answer: default.judged.answer.as_deref().unwrap_or_default(),
        // Scripts know five verdicts, and `known_from` tells them of a saved answer.
        verdict: match &default.judged.verdict {
            Verdict::Unchanged => "correct",
            Verdict::Changed(_) => "wrong",
            other => other.word(),
        },
        details: verdict_keys(default),
        alternatives: default.alternatives.iter().map(alternative_object).collect(),
    }
}

fn alternative_object(attempt: &Attempt) -> AlternativeObject<'_> {
    let name = attempt.task.alternative.as_deref().unwrap_or_default();
    if let Verdict::Unsolved { reason } = &attempt.judged.verdict {
        return AlternativeObject::Declined { name, skipped: reason };
    }
    let answer = attempt.judged.answer.as_deref().unwrap_or_default();
    AlternativeObject::Tried { name, answer, details: Box::new(verdict_keys(attempt)) }
}

fn verdict_keys(attempt: &Attempt) -> VerdictKeys<'_> {
    let mut keys = VerdictKeys { time: attempt.timing.map(time_keys), ..VerdictKeys::default() };
    match &attempt.judged.verdict {
        Verdict::Correct(known) => keys.known_from = known_from_name(known.from),
        Verdict::Unchanged => keys.known_from = known_from_name(KnownFrom::Saved),
        Verdict::Wrong(known) | Verdict::Changed(known) => {
            let KnownAnswer { answer, from, place } = known;
            keys.known_from = known_from_name(*from);
            keys.expected = Some(answer);
            keys.expected_in = keys.known_from.and(Some(place));
        }
        Verdict::RuledOut { reason } => {
            keys.known_from = known_from_name(KnownFrom::Site);
            keys.error = Some(reason.clone());
        }
        Verdict::Failed(failure) => keys.error = Some(failure.report()),
        Verdict::Unchecked | Verdict::Unsolved { .. } => {}
    }
    keys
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

fn time_keys(timing: Timing) -> TimeKeys {
    TimeKeys {
        ns: timing.time.as_nanos() as u64,
        min_ns: timing.minimum.map(|minimum| minimum.as_nanos() as u64),
        first_ns: timing.minimum.and(Some(timing.first.as_nanos() as u64)),
        samples: timing.samples,
        versus: timing.versus.map(versus_object),
    }
}

fn versus_object(versus: Versus) -> VersusObject {
    VersusObject {
        ratio: round_to_four_digits(versus.ratio),
        low: round_to_four_digits(versus.low),
        high: round_to_four_digits(versus.high),
        change: match versus.change() {
            Change::Faster => "faster",
            Change::Slower => "slower",
            Change::Unclear => "unclear",
        },
        margin: round_to_four_digits(versus.margin),
    }
}

/// Rounds a number to four significant digits.
fn round_to_four_digits(number: f64) -> f64 {
    format!("{number:.3e}").parse().unwrap_or(number)
}
