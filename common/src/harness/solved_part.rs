//! What a day's own binary says about a part that it has run.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::check::answer_in_sentence;
use super::outcome::Outcome;
use super::request::Request;
use crate::answer::is_same_answer;
use crate::day::Part;
use crate::duration::format_duration;

/// How an answer is printed. Scripts read the first two styles, so those must never change.
#[derive(Clone, Copy)]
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
        if request.part.is_some() {
            Self::AnswerOnly
        } else if io::stdout().is_terminal() {
            Self::Detailed
        } else {
            Self::Labelled
        }
    }
}

/// A part that has been run once.
pub(super) struct SolvedPart {
    pub part: Part,
    pub outcome: Outcome,
    /// How long the part took, without the parse.
    pub time: Duration,
    /// The answer that it should have given, if the input is an example that has one.
    pub expected: Option<&'static str>,
}

impl SolvedPart {
    /// Prints the answer, or says that the part is unsolved. It prints nothing for a part that failed.
    pub fn print(&self, style: Style) -> Result<()> {
        let part = self.part;
        let written = match (&self.outcome, style) {
            (Outcome::Answer(answer), _) => {
                writeln!(io::stdout(), "{}", self.format_answer(answer, style))
            }
            (Outcome::Unsolved(_), Style::AnswerOnly) => {
                writeln!(io::stderr(), "Part {part} is unsolved.")
            }
            (Outcome::Unsolved(_), _) => writeln!(io::stdout(), "Part {part}: unsolved"),
            (Outcome::Absent, Style::AnswerOnly) => bail!("this day has no part {part}"),
            (Outcome::Absent | Outcome::Failed(_), _) => Ok(()),
        };
        written.context("cannot write the answer")
    }

    /// Fails if the part failed, or if its answer is not the one that the example expects.
    pub fn check(self) -> Result<()> {
        match (self.outcome, self.expected) {
            (Outcome::Failed(error), _) => Err(error),
            (Outcome::Answer(answer), Some(expected)) if !is_same_answer(&answer, expected) => {
                let expected = answer_in_sentence(expected);
                let answer = answer_in_sentence(&answer);
                bail!("the example should give {expected}, not {answer}")
            }
            _ => Ok(()),
        }
    }

    /// Formats the part's answer. A drawing gets lines of its own, so that its rows line up.
    fn format_answer(&self, answer: &str, style: Style) -> String {
        let part = self.part;
        let is_drawing = answer.contains('\n');
        match style {
            Style::AnswerOnly => answer.to_owned(),
            Style::Labelled if is_drawing => format!("Part {part}:\n{answer}"),
            Style::Labelled => format!("Part {part}: {answer}"),
            Style::Detailed if is_drawing => {
                format!("Part {part}:\n{answer}\n({})", self.format_details(answer))
            }
            Style::Detailed => format!("Part {part}: {answer}  ({})", self.format_details(answer)),
        }
    }

    /// Formats the part's time, followed by `correct` if the example confirms `answer`.
    fn format_details(&self, answer: &str) -> String {
        let time = format_duration(self.time);
        match self.expected {
            Some(expected) if is_same_answer(answer, expected) => format!("{time}, correct"),
            _ => time,
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;

    /// Formats `answer` as that of a part 1 which took 12.3 µs.
    fn shown(answer: &str, expected: Option<&'static str>, style: Style) -> String {
        let outcome = Outcome::Answer(answer.to_owned());
        let time = Duration::from_nanos(12_345);
        SolvedPart { part: Part::One, outcome, time, expected }.format_answer(answer, style)
    }

    #[test]
    fn a_terminal_gets_the_time() {
        assert_eq!(shown("436", None, Style::Detailed), "Part 1: 436  (12.3 µs)");
    }

    #[test]
    fn only_the_examples_own_answer_is_called_correct() {
        assert_eq!(shown("436", Some("436"), Style::Detailed), "Part 1: 436  (12.3 µs, correct)");
        assert_eq!(shown("437", Some("436"), Style::Detailed), "Part 1: 437  (12.3 µs)");
    }

    #[test]
    fn a_drawings_time_has_a_line_of_its_own() {
        expect![[r"
            Part 1:
            # #
            ###
            (12.3 µs, correct)"]]
        .assert_eq(&shown("# #\n###", Some("# # \n###"), Style::Detailed));
    }

    #[test]
    fn a_script_gets_no_time_and_no_verdict() {
        assert_eq!(shown("436", Some("436"), Style::Labelled), "Part 1: 436");
        assert_eq!(shown("# \n##", None, Style::Labelled), "Part 1:\n# \n##");
        assert_eq!(shown("436", Some("436"), Style::AnswerOnly), "436");
    }
}
