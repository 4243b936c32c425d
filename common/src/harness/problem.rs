//! A day together with one input, ready to be parsed.

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::clean::clean;
use super::entry::Entry;
use super::exit::{UsageError, is_closed_pipe};
use super::outcome::Outcome;
use super::panics::catch_panic;
use super::parsed::Parsed;
use super::source::Source;
use crate::day::Part;
use crate::diagnostic::locate;
use crate::printable::quoted;

/// All that a day is given. It is plain data, so it can be handed to another process.
#[derive(Clone, Debug, Default)]
pub struct PuzzleInput {
    /// The name that error messages use for the input.
    pub file_name: String,
    /// The input, with `\n` between its lines.
    pub text: String,
    /// The name and the value of each flag that an example sets.
    pub example_flags: Vec<(String, String)>,
    /// The name and the value of each flag that the user sets. These override the example's.
    pub flags: Vec<(String, String)>,
}

/// A day, one input, and the parts to solve on that input.
pub struct Problem<'a> {
    /// The day that solves it.
    pub entry: &'a Entry,
    /// Which of the day's examples the input is, if it is one.
    pub(crate) example_index: Option<usize>,
    /// The input and the flags.
    pub question: PuzzleInput,
    /// The parts to solve, in order.
    pub parts: Vec<Part>,
}

impl<'a> Problem<'a> {
    /// Makes a problem with no parts to solve yet. It fails if the text is empty, and adds a final
    /// newline if the day expects one.
    pub fn new(entry: &'a Entry, mut question: PuzzleInput) -> Result<Self> {
        ensure!(!question.text.is_empty(), "{} is empty", question.file_name);
        if entry.expects_final_newline && !question.text.ends_with('\n') {
            question.text.try_reserve_exact(1).context("out of memory")?;
            question.text.push('\n');
        }
        Ok(Self { entry, example_index: None, question, parts: Vec::new() })
    }

    /// Makes a problem from text that is already clean, with no flags and no parts to solve yet.
    pub(crate) fn from_text(entry: &'a Entry, file_name: String, text: String) -> Result<Self> {
        Self::new(entry, PuzzleInput { file_name, text, ..PuzzleInput::default() })
    }

    /// Makes a problem from the day's example at `index`, with no parts to solve yet.
    pub(crate) fn from_example(entry: &'a Entry, index: usize) -> Result<Self> {
        let example = entry.examples.get(index).context("there is no such example")?;
        let mut problem = Self::from_text(entry, Source::Example.file_name(), clean(example.text))?;
        problem.example_index = Some(index);
        for &(name, value) in example.flags {
            problem.question.example_flags.push((name.to_owned(), value.to_owned()));
        }
        Ok(problem)
    }

    /// Gives the example's answer to `part`, if the input is an example that has one.
    pub fn declared(&self, part: Part) -> Option<&'static str> {
        let example = self.entry.examples.get(self.example_index?)?;
        example.answer(part)
    }

    /// Parses the text, and applies the flags.
    pub fn parse(&self) -> Result<Parsed<'_>> {
        let PuzzleInput { text, example_flags, flags, .. } = &self.question;
        let mut solver = self.run_day_code(|| (self.entry.parse)(text))?;
        for (name, value) in example_flags {
            self.run_day_code(|| solver.set_flag(name, value))
                .with_context(|| format!("the example sets --{name}"))?;
        }
        for (name, value) in flags {
            if let Err(error) = self.run_day_code(|| solver.set_flag(name, value)) {
                let message = format!("invalid value {} for --{name}: {error:#}", quoted(value));
                return Err(UsageError(message).into());
            }
        }
        Ok(Parsed::new(self, solver))
    }

    /// Parses the text, and gives the outcome of the part `last`. If this problem has an earlier
    /// part, that is solved first, because it may leave something behind for `last`.
    pub(crate) fn solve_up_to(&self, last: Part) -> Outcome {
        let parsed = match self.parse() {
            Ok(parsed) => parsed,
            Err(error) => return Outcome::Failed(error),
        };
        let first = self.parts[0];
        if first != last {
            parsed.solve(first);
        }
        parsed.solve(last)
    }

    /// Runs some of the day's code. A panic becomes an error, and an error about a slice of the
    /// input gets its line and column.
    pub(super) fn run_day_code<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        catch_panic(work).map_err(|error| self.prepare_for_report(error))
    }

    /// Gives an error from the day's code its place in the input, and makes sure that it is reported.
    #[cold]
    fn prepare_for_report(&self, error: Error) -> Error {
        let error = locate(error, &self.question.file_name, &self.question.text);
        if is_closed_pipe(&error) {
            // The day's own broken pipe is a failure. Only its message is kept, so that it is not
            // mistaken for the reader of our output going away.
            return anyhow!("{error:#}");
        }
        error
    }
}
