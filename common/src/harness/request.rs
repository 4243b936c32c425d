//! From a command line to the texts that it asks about, for a day's binary and for the runner.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, arg, value_parser};

use super::entry::Entry;
use super::input::{Source, input_path};
use super::problem::Problem;
use super::terminal::note;
use crate::day::{FlagInfo, Part};

/// The arguments of a day's binary and of the runner. A day's flag cannot have one of these names.
pub(crate) const TAKEN: [&str; 9] =
    ["FILE", "help", "example", "part", "explain", "format", "bench", "compare", "save"];

/// The day's flags that a command line can have. The day's test reports any others.
fn own_flags(entry: &Entry) -> impl Iterator<Item = FlagInfo> {
    (entry.flags)().into_iter().filter(|flag| !TAKEN.contains(&flag.name))
}

/// `--example` and `--part`, which mean the same for one day as for many.
pub fn shared_arguments() -> [Arg; 2] {
    let parts = PossibleValuesParser::new(["1", "2"]);
    [
        arg!(--example "Solve the built-in example, even if your own input is there"),
        arg!(--part <N> "Solve only this part")
            .value_parser(parts.map(|part| if part == "1" { Part::One } else { Part::Two })),
    ]
}

/// `FILE` and the day's own flags.
pub fn day_arguments(entry: &Entry) -> Vec<Arg> {
    let path = input_path(entry.year, entry.day);
    let file = arg!([FILE])
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("example")
        .help(format!("The input, or - for standard input [default: {}]", path.display()));
    let flags = own_flags(entry).map(|flag| {
        let arg = Arg::new(flag.name).long(flag.name).help(flag.help);
        arg.value_name("VALUE").allow_negative_numbers(true).help_heading("This day's options")
    });
    std::iter::once(file).chain(flags).collect()
}

/// What a user asks of a day.
#[derive(Clone)]
pub struct Request<'a> {
    pub entry: &'a Entry,
    pub source: Source,
    pub(crate) part: Option<Part>,
    flags: Vec<(String, String)>,
}

impl<'a> Request<'a> {
    /// A request for one part, or for both, with none of the day's own flags.
    pub fn new(entry: &'a Entry, source: Source, part: Option<Part>) -> Self {
        Self { entry, source, part, flags: Vec::new() }
    }

    /// Reads [`shared_arguments`].
    pub fn from_shared_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let example = arguments.get_flag("example");
        let source = if example { Source::Example } else { Source::personal(entry) };
        Self::new(entry, source, arguments.get_one("part").copied())
    }

    /// Reads those and [`day_arguments`], and says so if the example must stand in.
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
        let is_example = self.source == Source::Example;
        let example = |part| is_example.then(|| self.entry.example_for(part));
        let mut problems = Vec::new();
        for parts in parts.chunk_by(|&a, &b| example(a) == example(b)) {
            let mut problem = match example(parts[0]) {
                Some(index) => Problem::example(self.entry, &self.entry.examples[index])?,
                None => Problem::text(self.entry, self.source.file_name(), self.source.read()?)?,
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

    /// Does a flag ask another question than the one that known answers to `part` belong to?
    pub fn changes(&self, part: Part) -> bool {
        self.flags.iter().any(|(name, _)| {
            own_flags(self.entry)
                .any(|flag| flag.name == name && flag.only.is_none_or(|only| only == part))
        })
    }
}
