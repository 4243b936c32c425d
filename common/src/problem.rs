//! From a request to text, from text to a parsed puzzle, and from there to answers.

use std::fmt::{self, Display};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Error, Result, anyhow};

use crate::day::NoAnswer;
use crate::diagnostic::{locate, printable, quoted};
use crate::entry::Puzzle;
use crate::input::{Source, clean};
use crate::{Entry, Example, Part};

/// What a user asks of a day.
pub struct Request<'a> {
    /// The day.
    pub entry: &'a Entry,
    /// Where its input comes from.
    pub source: Source,
    pub(crate) part: Option<Part>,
    pub(crate) flags: Vec<(&'static str, String)>,
}

impl<'a> Request<'a> {
    /// A request for one part, or for both, with none of the day's own flags.
    pub fn new(entry: &'a Entry, source: Source, part: Option<Part>) -> Self {
        Self { entry, source, part, flags: Vec::new() }
    }

    /// Reads the input. There are two problems when each part has an example of its own.
    pub fn problems(&self) -> Result<Vec<Problem<'a>>> {
        let parts = self.part.map_or(Part::BOTH.to_vec(), |part| vec![part]);
        let mut problems = Vec::new();
        for parts in parts.chunk_by(|&a, &b| self.example_for(a) == self.example_for(b)) {
            let mut problem = match self.source.read()? {
                Some(text) => Problem::new(self.entry, self.source.file_name(), text)?,
                None => {
                    let example = self.entry.examples.get(self.example_for(parts[0]));
                    Problem::example(self.entry, example.context("the day has no example")?)?
                }
            };
            problem.parts = parts.to_vec();
            problem.flags.clone_from(&self.flags);
            problems.push(problem);
        }
        Ok(problems)
    }

    /// The index of the first example with an answer for `part`, when examples are in use. Failing
    /// that, part 2 takes the last one, which is where an example added for it would be.
    fn example_for(&self, part: Part) -> usize {
        let examples = self.entry.examples;
        let otherwise = if part == Part::One { 0 } else { examples.len().saturating_sub(1) };
        let answers = |example: &Example| example.answer(part).is_some();
        match self.source {
            Source::Example => examples.iter().position(answers).unwrap_or(otherwise),
            _ => 0,
        }
    }

    /// Does a flag ask another question than the one that known answers to `part` belong to?
    pub fn changes(&self, part: Part) -> bool {
        (self.entry.flags)().iter().any(|flag| {
            flag.only.is_none_or(|only| only == part)
                && self.flags.iter().any(|(name, _)| *name == flag.name)
        })
    }
}

/// One clean text, and the parts to solve on it.
pub struct Problem<'a> {
    entry: &'a Entry,
    file_name: String,
    text: String,
    flags: Vec<(&'static str, String)>,
    example: Option<&'a Example>,
    /// The parts asked for.
    pub parts: Vec<Part>,
}

impl<'a> Problem<'a> {
    fn new(entry: &'a Entry, file_name: String, text: String) -> Result<Self> {
        anyhow::ensure!(!text.is_empty(), "{file_name} is empty");
        Ok(Self { entry, file_name, text, flags: Vec::new(), example: None, parts: Vec::new() })
    }

    pub(crate) fn example(entry: &'a Entry, example: &'a Example) -> Result<Self> {
        Ok(Self {
            example: Some(example),
            ..Self::new(entry, Source::Example.file_name(), clean(example.text)?)?
        })
    }

    /// The answer that the example declares, if the text is an example.
    pub fn declared(&self, part: Part) -> Option<&'static str> {
        self.example?.answer(part)
    }

    /// Parses the text, and applies the flags.
    pub fn parse(&self) -> Result<Parsed<'_>> {
        let mut puzzle = self.guard(|| (self.entry.parse)(&self.text))?;
        for (name, value) in self.example.map_or(&[][..], |example| example.flags) {
            self.guard(|| puzzle.set(name, value))
                .with_context(|| format!("the example sets --{name}"))?;
        }
        for (name, value) in &self.flags {
            self.guard(|| puzzle.set(name, value)).map_err(|error| {
                BadFlag(format!("invalid value {} for --{name}: {error:#}", quoted(value)))
            })?;
        }
        Ok(Parsed { problem: self, puzzle })
    }

    /// Runs a day's code. A panic becomes an error, and an error gets its line and column.
    fn guard<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            Err(anyhow!("panicked: {}", printable(message.unwrap_or("no message"))))
        });
        result.map_err(|error| locate(error, &self.file_name, &self.text))
    }
}

/// A problem that is ready to be solved.
pub struct Parsed<'a> {
    problem: &'a Problem<'a>,
    puzzle: Box<dyn Puzzle<'a> + 'a>,
}

impl Parsed<'_> {
    /// Solves `part` with the day's default algorithm.
    pub fn solve(&self, part: Part) -> Outcome {
        Outcome::of(self.problem.guard(|| self.puzzle.solve(part)))
    }

    /// The names of the day's other algorithms.
    pub fn alternatives(&self) -> Vec<&'static str> {
        self.puzzle.alternatives()
    }

    /// Solves `part` with one of [`Self::alternatives`].
    pub fn solve_with(&self, alternative: &str, part: Part) -> Outcome {
        Outcome::of(self.problem.guard(|| self.puzzle.solve_with(alternative, part)))
    }

    pub(crate) fn explain(&self, out: &mut dyn Write) -> Result<()> {
        self.problem.guard(|| self.puzzle.explain(out))
    }
}

/// What came of solving a part.
#[derive(Debug)]
pub enum Outcome {
    /// The answer, without white space at its end.
    Answer(String),
    /// There is no answer yet, or an alternative declined, for this reason.
    Unsolved(String),
    /// The day has no such part.
    Absent,
    /// An error or a panic.
    Failed(Error),
}

impl Outcome {
    fn of(result: Result<String>) -> Self {
        match result {
            Ok(mut answer) => {
                answer.truncate(answer.trim_end().len());
                Self::Answer(answer)
            }
            Err(error) => match error.downcast_ref() {
                Some(NoAnswer::Absent) => Self::Absent,
                Some(reason) => Self::Unsolved(reason.to_string()),
                None => Self::Failed(error),
            },
        }
    }
}

/// A value that one of the day's own flags turned down. It is a bad command line.
#[derive(Debug)]
pub struct BadFlag(String);

impl Display for BadFlag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadFlag {}

impl Entry {
    /// Solves one part of `input`, for use as a library or in a test.
    pub fn solve(&self, input: &str, part: Part) -> Result<String> {
        let problem = Problem::new(self, "input".to_owned(), clean(input)?)?;
        problem.guard(|| (self.parse)(&problem.text)?.solve(part))
    }
}
