//! From text to a parsed puzzle, and from there to answers.

use std::fmt::{self, Display};
use std::io::Write;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::entry::Entry;
use super::input::{Source, clean};
use super::panics;
use super::terminal::is_closed_pipe;
use crate::day::{Example, NoAnswer, Part, Solver};
use crate::diagnostic::{format_error, locate, preformatted_error, quoted};

/// All that a day is given. It is plain data, so it can be handed to another process.
#[derive(Clone, Debug, Default)]
pub struct PuzzleInput {
    /// What errors call the input.
    pub file_name: String,
    pub text: String,
    /// The names and values of the flags that an example sets.
    pub example_flags: Vec<(String, String)>,
    /// The names and values of the flags that the user sets.
    pub flags: Vec<(String, String)>,
}

/// One clean text, and the parts to solve on it.
pub struct Problem<'a> {
    pub entry: &'a Entry,
    pub(crate) example: Option<&'a Example>,
    pub question: PuzzleInput,
    pub parts: Vec<Part>,
}

impl<'a> Problem<'a> {
    /// A problem with no parts asked for yet.
    pub fn new(entry: &'a Entry, mut question: PuzzleInput) -> Result<Self> {
        ensure!(!question.text.is_empty(), "{} is empty", question.file_name);
        if !entry.is_trimmed && !question.text.ends_with('\n') {
            question.text.try_reserve_exact(1).context("out of memory")?;
            question.text.push('\n');
        }
        Ok(Self { entry, example: None, question, parts: Vec::new() })
    }

    pub(crate) fn text(entry: &'a Entry, file_name: String, text: String) -> Result<Self> {
        Self::new(entry, PuzzleInput { file_name, text, ..PuzzleInput::default() })
    }

    pub(crate) fn example(entry: &'a Entry, example: &'a Example) -> Result<Self> {
        let mut problem = Self::text(entry, Source::Example.file_name(), clean(example.text))?;
        let flags = example.flags.iter().map(|&(name, value)| (name.into(), value.into()));
        problem.question.example_flags = flags.collect();
        problem.example = Some(example);
        Ok(problem)
    }

    /// The answer that the example declares, if the text is an example.
    pub fn declared(&self, part: Part) -> Option<&'static str> {
        self.example?.answer(part)
    }

    /// Parses the text, and applies the flags.
    pub fn parse(&self) -> Result<Parsed<'_>> {
        let PuzzleInput { text, example_flags, flags, .. } = &self.question;
        let mut solver = self.guard(|| (self.entry.parse)(text))?;
        for (name, value) in example_flags {
            self.guard(|| solver.set(name, value))
                .with_context(|| format!("the example sets --{name}"))?;
        }
        for (name, value) in flags {
            self.guard(|| solver.set(name, value)).map_err(|error| {
                UsageError(format!("invalid value {} for --{name}: {error:#}", quoted(value)))
            })?;
        }
        Ok(Parsed { problem: self, solver })
    }

    /// Parses, and solves the parts in order as far as `last`.
    pub(crate) fn solve_up_to(&self, last: Part) -> Outcome {
        let parsed = match self.parse() {
            Ok(parsed) => parsed,
            Err(error) => return Outcome::Failed(error),
        };
        if self.parts[0] != last {
            parsed.solve(self.parts[0]);
        }
        parsed.solve(last)
    }

    /// Runs a day's code. A panic becomes an error, and an error gets its line and column.
    fn guard<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let PuzzleInput { file_name, text, .. } = &self.question;
        panics::catch(work).map_err(|error| match locate(error, file_name, text) {
            // Only its words are kept, or it would pass for the reader of our output going away.
            error if is_closed_pipe(&error) => anyhow!("{error:#}"),
            error => error,
        })
    }
}

/// A problem that is ready to be solved.
pub struct Parsed<'a> {
    problem: &'a Problem<'a>,
    solver: Box<dyn Solver<'a> + 'a>,
}

impl Parsed<'_> {
    /// Solves `part` with the day's default algorithm.
    pub fn solve(&self, part: Part) -> Outcome {
        Outcome::of(self.answer(part))
    }

    pub(crate) fn answer(&self, part: Part) -> Result<String> {
        self.problem.guard(|| self.solver.solve(None, part))
    }

    pub fn alternatives(&self) -> Vec<&'static str> {
        self.solver.alternatives()
    }

    /// Solves `part` with one of [`Self::alternatives`].
    pub fn solve_with(&self, alternative: &str, part: Part) -> Outcome {
        Outcome::of(self.problem.guard(|| self.solver.solve(Some(alternative), part)))
    }

    pub(crate) fn explain(&self, out: &mut dyn Write) -> Result<()> {
        self.problem.guard(|| self.solver.explain(out))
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
    /// The answer to `part`, or why there is none.
    pub fn into_answer(self, part: Part) -> Result<String> {
        match self {
            Self::Answer(answer) => Ok(answer),
            Self::Unsolved(_) => bail!("part {part} is unsolved"),
            Self::Absent => bail!("this day has no part {part}"),
            Self::Failed(error) => Err(error),
        }
    }

    /// Its kind and its text, for another process. A baseline uses these too, so none may change.
    pub fn to_wire(&self) -> (&'static str, String) {
        match self {
            Self::Answer(answer) => ("answer", answer.clone()),
            Self::Unsolved(reason) => ("unsolved", reason.clone()),
            Self::Absent => ("absent", String::new()),
            Self::Failed(error) if error.is::<UsageError>() => ("flag", error.to_string()),
            Self::Failed(error) => ("failed", format_error(error)),
        }
    }

    /// The reverse of [`Self::to_wire`].
    pub fn from_wire(kind: &str, text: &str) -> Self {
        match kind {
            "answer" => Self::Answer(text.into()),
            "unsolved" => Self::Unsolved(text.into()),
            "absent" => Self::Absent,
            "flag" => Self::Failed(UsageError(text.into()).into()),
            _ => Self::Failed(preformatted_error(text.into())),
        }
    }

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

/// A bad command line that clap cannot see, such as a value that a day's own flag turns down.
#[derive(Debug)]
pub struct UsageError(pub String);

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}
