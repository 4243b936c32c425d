//! One JSON object for each day.

use common::harness::Source;
use serde_json::{Value, json};

use super::rows::Mark;
use crate::run::verdict::{Attempt, DayRun, PartRun, Verdict};
use crate::timing::Timing;
use crate::timing::versus::Change;

pub fn line(DayRun { entry, source, parse, parts, save_error }: &DayRun) -> String {
    let input = match source {
        Source::Example => "example".into(),
        Source::Stdin => "-".into(),
        Source::File(path) => path.to_string_lossy(),
    };
    let mut day = json!({
        "name": entry.name, "year": entry.year, "day": entry.day, "title": entry.title,
        "input": input,
    });
    match parse {
        Ok(timing) => {
            day["parse"] = timed(json!({}), Some(*timing));
            day["parts"] = parts.iter().map(part).collect();
            if let Some(error) = save_error {
                day["save_error"] = json!(error);
            }
        }
        Err(error) => day["error"] = json!(error),
    }
    // JSON allows a raw DEL, but the stream that drops colours would drop it too.
    day.to_string().replace('\x7f', "\\u007f")
}

fn part(run: &PartRun) -> Value {
    let Attempt { answer, verdict, .. } = &run.default;
    let part =
        json!({"part": run.part as u8, "answer": answer, "verdict": Mark::of(verdict).name()});
    let mut part = judged(part, &run.default);
    if !run.alternatives.is_empty() {
        part["alternatives"] = run.alternatives.iter().map(alternative).collect();
    }
    part
}

fn alternative((name, attempt): &(String, Attempt)) -> Value {
    match &attempt.verdict {
        Verdict::Unsolved { reason } => json!({"name": name, "skipped": reason}),
        _ => judged(json!({"name": name, "answer": attempt.answer}), attempt),
    }
}

fn judged(mut object: Value, attempt: &Attempt) -> Value {
    match &attempt.verdict {
        Verdict::Wrong(expected) => {
            object["expected"] = json!(expected.answer);
            if let Some(file) = &expected.file {
                object["expected_in"] = json!(file);
            }
        }
        Verdict::Failed { error } => object["error"] = json!(error),
        _ => {}
    }
    timed(object, attempt.timing)
}

fn timed(mut object: Value, timing: Option<Timing>) -> Value {
    if let Some(Timing { time, minimum, samples, versus }) = timing {
        object["ns"] = json!(time.as_nanos());
        if let Some(minimum) = minimum {
            object["min_ns"] = json!(minimum.as_nanos());
        }
        object["samples"] = json!(samples);
        if let Some(versus) = versus {
            let change = match versus.change() {
                Change::Faster => "faster",
                Change::Slower => "slower",
                Change::Unclear => "unclear",
            };
            let [ratio, low, high] = [versus.ratio, versus.low, versus.high].map(four_digits);
            object["versus"] = json!({"ratio": ratio, "low": low, "high": high, "change": change});
        }
    }
    object
}

fn four_digits(ratio: f64) -> f64 {
    format!("{ratio:.3e}").parse().unwrap_or(ratio)
}
