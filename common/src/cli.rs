//! The command line that every day shares.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, arg, value_parser};

use crate::diagnostic::{describe, printable};
use crate::entry::FlagInfo;
use crate::input::{Source, input_path};
use crate::problem::{Outcome, Parsed, Request};
use crate::terminal::{is_closed_pipe, note, run_command};
use crate::{Entry, Part};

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

impl<'a> Request<'a> {
    /// Reads [`shared_arguments`].
    pub fn from_shared_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let example = arguments.get_flag("example");
        let source = if example { Source::Example } else { Source::personal(entry) };
        Self::new(entry, source, arguments.get_one("part").copied())
    }

    /// Reads [`shared_arguments`] and [`day_arguments`], and says so if the example must stand in.
    pub fn from_day_arguments(entry: &'a Entry, arguments: &ArgMatches) -> Self {
        let mut request = Self::from_shared_arguments(entry, arguments);
        match arguments.get_one::<PathBuf>("FILE") {
            Some(path) if path.as_os_str() == "-" => request.source = Source::Stdin,
            Some(path) => request.source = Source::File(path.clone()),
            None if request.source == Source::Example && !arguments.get_flag("example") => {
                let path = input_path(entry.year, entry.day);
                note(format_args!("Solving the example. Your input goes in {}", path.display()));
            }
            None => {}
        }
        for flag in own_flags(entry) {
            let value = arguments.get_one::<String>(flag.name);
            request.flags.extend(value.map(|value| (flag.name, value.clone())));
        }
        request
    }
}

impl Entry {
    /// The whole of a day's `main`.
    pub fn main(&self) -> ExitCode {
        let title = printable(self.title);
        let command = Command::new(self.name)
            .about(format!("Advent of Code {}, day {}: {title}", self.year, self.day))
            .after_help("With no FILE and no input of your own, the example is solved.")
            .args(shared_arguments())
            .arg(arg!(--explain "Show the worked solution before the answers"))
            .args(day_arguments(self));
        run_command(command, |arguments| {
            solve(&Request::from_day_arguments(self, arguments), arguments.get_flag("explain"))
        })
    }
}

fn solve(request: &Request, wants_explanation: bool) -> Result<ExitCode> {
    let is_bare = request.part.is_some();
    let mut exit_code = ExitCode::SUCCESS;
    for problem in request.problems()? {
        let parsed = problem.parse()?;
        if wants_explanation {
            explain(&parsed).context("cannot write the explanation")?;
        }
        for &part in &problem.parts {
            let line = match parsed.solve(part) {
                Outcome::Answer(answer) if is_bare => answer,
                Outcome::Answer(lines) if lines.contains('\n') => format!("Part {part}:\n{lines}"),
                Outcome::Answer(answer) => format!("Part {part}: {answer}"),
                Outcome::Unsolved(_) if is_bare => {
                    note(format_args!("Part {part} is unsolved."));
                    continue;
                }
                Outcome::Unsolved(_) => format!("Part {part}: unsolved"),
                Outcome::Absent if is_bare => bail!("this day has no part {part}"),
                Outcome::Absent => continue,
                Outcome::Failed(error) => {
                    note(describe(&error.context(format!("part {part}"))));
                    exit_code = ExitCode::FAILURE;
                    continue;
                }
            };
            match writeln!(io::stdout(), "{line}").context("cannot write the answer") {
                Err(error) if is_closed_pipe(&error) => return Ok(exit_code),
                written => written?,
            }
        }
    }
    Ok(exit_code)
}

fn explain(parsed: &Parsed) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    parsed.explain(&mut out)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
