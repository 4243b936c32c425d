//! What a day's own binary says about a part that it has run.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};

use crate::output::format_duration;
use crate::record::is_drawing;
use crate::solving::{PartResult, Parts, Request, Verdict};

/// How an answer is printed. Scripts read the first two styles, so those must never change.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// `--part` prints only the answer: `436`.
    AnswerOnly,
    /// A pipe or a file gets the part's number too: `Part 1: 436`.
    Labelled,
    /// A terminal also gets the time and any verdict: `Part 1: 436  (12.3 µs, correct)`.
    Detailed,
}

impl Style {
    /// Chooses the style that suits `request` and this process's standard output.
    pub fn for_request(request: &Request) -> Self {
        if request.parts != Parts::Both {
            Self::AnswerOnly
        } else if io::stdout().is_terminal() {
            Self::Detailed
        } else {
            Self::Labelled
        }
    }
}

/// Prints the answer, or says that the part is unsolved. It prints nothing for a part that failed.
pub(super) fn print_part(result: &PartResult, style: Style) -> Result<()> {
    let part = result.part;
    let written = match (&result.shown.answer, &result.shown.verdict, style) {
        (Some(answer), _, _) => {
            writeln!(io::stdout(), "{}", format_answer(answer, result, style))
        }
        (None, Verdict::Failed(_), _) => Ok(()),
        (None, _, Style::AnswerOnly) => writeln!(io::stderr(), "Part {part} is unsolved."),
        (None, _, _) => writeln!(io::stdout(), "Part {part}: unsolved"),
    };
    written.context("cannot write the answer")
}

/// Formats the part's answer. A drawing gets lines of its own, so that its rows line up.
fn format_answer(answer: &str, result: &PartResult, style: Style) -> String {
    let part = result.part;
    match style {
        Style::AnswerOnly => answer.to_owned(),
        Style::Labelled if is_drawing(answer) => format!("Part {part}:\n{answer}"),
        Style::Labelled => format!("Part {part}: {answer}"),
        Style::Detailed if is_drawing(answer) => {
            format!("Part {part}:\n{answer}\n({})", details(result))
        }
        Style::Detailed => format!("Part {part}: {answer}  ({})", details(result)),
    }
}

/// Formats the part's time, followed by its verdict if it has one. A part that has missed the answer
/// of another example is not called correct.
fn details(result: &PartResult) -> String {
    let time = format_duration(result.shown.time);
    match &result.shown.verdict {
        Verdict::Unchecked => time,
        _ if result.failed_check.is_some() => format!("{time}, but not every example passes"),
        verdict => format!("{time}, {}", verdict.word()),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::day::Part;
    use crate::solving::{Judged, KnownAnswer, KnownFrom};

    /// An answer that took 12.3 µs, and is judged by the answer 436 from there, if from anywhere.
    fn judged(answer: &str, from: Option<KnownFrom>) -> Judged {
        let known = from.map(|from| KnownAnswer { answer: "436".into(), from, place: "it".into() });
        let verdict = known.map_or(Verdict::Unchecked, |known| known.judge(answer));
        Judged { answer: Some(answer.into()), verdict, time: Duration::from_nanos(12_345) }
    }

    fn shown(answer: &str, from: Option<KnownFrom>, style: Style) -> String {
        let result = PartResult {
            part: Part::One,
            shown: judged(answer, from),
            failed_check: None,
            is_replaced: false,
        };
        format_answer(answer, &result, style)
    }

    #[test]
    fn a_terminal_gets_the_time_and_calls_only_a_confirmed_answer_correct() {
        for (answer, from, line) in [
            ("436", None, "Part 1: 436  (12.3 µs)"),
            ("436", Some(KnownFrom::Example), "Part 1: 436  (12.3 µs, correct)"),
            ("437", Some(KnownFrom::Site), "Part 1: 437  (12.3 µs, wrong)"),
            ("436", Some(KnownFrom::Saved), "Part 1: 436  (12.3 µs, unchanged)"),
            ("437", Some(KnownFrom::Saved), "Part 1: 437  (12.3 µs, changed)"),
            ("# #\n###", None, "Part 1:\n# #\n###\n(12.3 µs)"),
        ] {
            assert_eq!(shown(answer, from, Style::Detailed), line);
        }
    }

    #[test]
    fn a_part_that_misses_another_example_is_not_called_correct() {
        let [shown, missed] = ["436", "7"].map(|it| judged(it, Some(KnownFrom::Example)));
        let result =
            PartResult { part: Part::One, shown, failed_check: Some(missed), is_replaced: false };
        assert_eq!(details(&result), "12.3 µs, but not every example passes");
    }

    #[test]
    fn a_script_gets_no_time_and_no_verdict() {
        assert_eq!(shown("436", Some(KnownFrom::Example), Style::Labelled), "Part 1: 436");
        assert_eq!(shown("# \n##", None, Style::Labelled), "Part 1:\n# \n##");
        assert_eq!(shown("436", Some(KnownFrom::Example), Style::AnswerOnly), "436");
    }
}
