//! From a command line to the texts that it asks about.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ArgMatches;

use super::arguments::own_flags;
use super::entry::Entry;
use super::input::{Source, input_path};
use super::problem::Problem;
use super::terminal::note;
use crate::day::Part;

/// What a user asks of a day.
#[derive(Clone)]
pub struct Request<'a> {
    /// The day.
    pub entry: &'a Entry,
    /// Where its input comes from.
    pub source: Source,
    pub(crate) part: Option<Part>,
    flags: Vec<(String, String)>,
}

impl<'a> Request<'a> {
    /// A request for one part, or for both, with none of the day's own flags.
    pub fn new(entry: &'a Entry, source: Source, part: Option<Part>) -> Self {
        Self { entry, source, part, flags: Vec::new() }
    }

    /// Reads [`shared_arguments`](crate::harness::shared_arguments).
    pub fn from_shared_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let example = arguments.get_flag("example");
        let source = if example { Source::Example } else { Source::personal(entry) };
        Self::new(entry, source, arguments.get_one("part").copied())
    }

    /// Reads those and [`day_arguments`](crate::harness::day_arguments), and says so if the example
    /// must stand in.
    pub fn from_day_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let mut request = Self::from_shared_arguments(entry, arguments);
        match arguments.get_one::<PathBuf>("FILE") {
            Some(path) if path.as_os_str() == "-" => request.source = Source::Stdin,
            Some(path) => request.source = Source::File(path.clone()),
            None if request.check_text().is_err() => {}
            None if request.source == Source::Example && !arguments.get_flag("example") => {
                let path = input_path(entry.year, entry.day);
                note(format_args!("Solving the example. Your input goes in {}", path.display()));
            }
            None => {}
        }
        for flag in own_flags(entry) {
            let value = arguments.get_one::<String>(flag.name);
            request.flags.extend(value.map(|value| (flag.name.to_owned(), value.clone())));
        }
        request
    }

    /// Reads the input. There are two problems when each part has an example of its own.
    pub fn problems(&self) -> Result<Vec<Problem<'a>>> {
        self.check_text()?;
        let parts = self.part.map_or(Part::BOTH.to_vec(), |part| vec![part]);
        let mut problems = Vec::new();
        for parts in parts.chunk_by(|&a, &b| self.example_for(a) == self.example_for(b)) {
            let mut problem = match self.source.read()? {
                Some(text) => Problem::text(self.entry, self.source.file_name(), text)?,
                None => {
                    Problem::example(self.entry, &self.entry.examples[self.example_for(parts[0])])?
                }
            };
            problem.parts = parts.to_vec();
            problem.question.flags.clone_from(&self.flags);
            problems.push(problem);
        }
        Ok(problems)
    }

    /// Fails if the request is for the example, and the day has none. A blank one is none.
    pub fn check_text(&self) -> Result<()> {
        if self.source == Source::Example && self.entry.examples.iter().all(|it| it.is("")) {
            let path = input_path(self.entry.year, self.entry.day);
            bail!("the day has no example. Your input goes in {}", path.display());
        }
        Ok(())
    }

    fn example_for(&self, part: Part) -> usize {
        if self.source == Source::Example { self.entry.example_for(part) } else { 0 }
    }

    /// Does a flag ask another question than the one that known answers to `part` belong to?
    pub fn changes(&self, part: Part) -> bool {
        self.flags.iter().any(|(name, _)| {
            own_flags(self.entry)
                .any(|flag| flag.name == name && flag.only.is_none_or(|only| only == part))
        })
    }
}
