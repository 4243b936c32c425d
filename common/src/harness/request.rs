//! What a user asks of a day: which input, which parts and which flags.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ArgMatches;

use super::arguments::usable_flags;
use super::entry::Entry;
use super::exit::note;
use super::paths::input_path;
use super::problem::Problem;
use super::read::{read_stdin, read_text};
use super::source::Source;
use crate::day::{Example, Part};

/// What a user asks of a day.
#[derive(Clone)]
pub struct Request<'a> {
    /// The day that is asked.
    pub entry: &'a Entry,
    /// Where its input comes from.
    pub source: Source,
    /// The only part to solve, or `None` to solve both.
    pub(crate) part: Option<Part>,
    flags: Vec<GivenFlag>,
}

/// One of the day's own flags, as the user gave it.
#[derive(Clone)]
struct GivenFlag {
    name: &'static str,
    value: String,
}

impl<'a> Request<'a> {
    /// Asks for `part`, or for both parts if that is `None`, with none of the day's own flags.
    pub fn new(entry: &'a Entry, source: Source, part: Option<Part>) -> Self {
        Self { entry, source, part, flags: Vec::new() }
    }

    /// Makes a request from a command line that has [`shared_arguments`](super::shared_arguments).
    pub fn from_shared_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let wants_example = arguments.get_flag("example");
        let source = if wants_example { Source::Example } else { Source::personal(entry) };
        Self::new(entry, source, arguments.get_one("part").copied())
    }

    /// Makes a request from a command line that has both [`shared_arguments`](super::shared_arguments)
    /// and [`day_arguments`](super::day_arguments). If the example has to stand in for a missing
    /// input, this says so on standard error.
    pub fn from_day_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let mut request = Self::from_shared_arguments(entry, arguments);
        if let Some(path) = arguments.get_one::<PathBuf>("FILE") {
            let is_stdin = path.as_os_str() == "-";
            request.source = if is_stdin { Source::Stdin } else { Source::File(path.clone()) };
        }
        for flag in usable_flags(entry) {
            if let Some(value) = arguments.get_one::<String>(flag.name) {
                request.flags.push(GivenFlag { name: flag.name, value: value.clone() });
            }
        }

        let lacks_input = request.source == Source::Example && !arguments.get_flag("example");
        if lacks_input && request.check_text().is_ok() {
            let path = input_path(entry.year, entry.day);
            note(format_args!("Solving the example. Your input goes in {}", path.display()));
        }
        request
    }

    /// Reads the input, and gives the problems to solve. There is one problem, or two when each part
    /// has an example of its own.
    pub fn problems(&self) -> Result<Vec<Problem<'a>>> {
        self.check_text()?;
        let mut problems = match &self.source {
            Source::Example => self.example_problems()?,
            Source::Stdin => vec![self.problem_from_text(read_stdin()?)?],
            Source::File(path) => vec![self.problem_from_text(read_text(path)?)?],
        };
        for problem in &mut problems {
            for flag in &self.flags {
                problem.question.flags.push((flag.name.to_owned(), flag.value.clone()));
            }
        }
        Ok(problems)
    }

    /// Fails if the request is for the example, and the day has no example or only blank ones.
    pub fn check_text(&self) -> Result<()> {
        if self.source == Source::Example && self.entry.examples.iter().all(Example::is_blank) {
            let path = input_path(self.entry.year, self.entry.day);
            bail!("the day has no example. Your input goes in {}", path.display());
        }
        Ok(())
    }

    /// Has the user given a flag that changes `part`? If so, its known answers no longer apply.
    pub fn changes(&self, part: Part) -> bool {
        for given in &self.flags {
            for flag in usable_flags(self.entry) {
                if flag.name == given.name && flag.changes(part) {
                    return true;
                }
            }
        }
        false
    }

    /// Lists the parts that are asked for, in order.
    fn parts(&self) -> Vec<Part> {
        match self.part {
            Some(part) => vec![part],
            None => Part::BOTH.to_vec(),
        }
    }

    /// Makes the problem of solving the requested parts on `text`, which was read from the source.
    fn problem_from_text(&self, text: String) -> Result<Problem<'a>> {
        let mut problem = Problem::from_text(self.entry, self.source.file_name(), text)?;
        problem.parts = self.parts();
        Ok(problem)
    }

    /// Makes a problem for each example that is needed. Parts with the same example share a problem.
    fn example_problems(&self) -> Result<Vec<Problem<'a>>> {
        let mut problems: Vec<Problem> = Vec::new();
        for part in self.parts() {
            let index = self.entry.example_index_for(part);
            if let Some(previous) = problems.last_mut()
                && previous.example_index == Some(index)
            {
                previous.parts.push(part);
            } else {
                let mut problem = Problem::from_example(self.entry, index)?;
                problem.parts.push(part);
                problems.push(problem);
            }
        }
        Ok(problems)
    }
}
