//! The command-line arguments that a day takes, in its own binary and in the runner.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, arg, value_parser};

use crate::day::{Description, FlagInfo, FlagValue, Part, option_name};
use crate::input::{input_path, where_input_goes};
use crate::output::{display_path, note};
use crate::solving::{Parts, Request, Source};

/// Defines `--example` and `--part`, which mean the same for one day as for many.
pub fn shared_arguments() -> [Arg; 2] {
    let part_parser = PossibleValuesParser::new(["1", "2"])
        .map(|number| if number == "1" { Part::One } else { Part::Two });
    [
        arg!(--example "Solve the built-in examples, even if your own input is there"),
        arg!(--part <N> "Solve only this part").value_parser(part_parser),
    ]
}

/// Defines the arguments that make sense only for a single day: `FILE` and the day's own flags.
pub fn day_arguments(day: &Description) -> Vec<Arg> {
    let path = input_path(day.year, day.day);
    let file = arg!([FILE])
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("example")
        .help(format!("The input, or - for standard input [default: {}]", display_path(&path)));
    let mut arguments = vec![file];
    for flag in usable_flags(day) {
        // Clap wants a name that lives as long as the program.
        let name: &'static str = flag.name.clone().leak();
        let argument = Arg::new(name)
            .long(&*option_name(name).leak())
            .aliases(name.contains('_').then_some(name))
            .help(flag.help.clone())
            .value_name("VALUE")
            .allow_hyphen_values(true)
            .value_parser(flag_value)
            .help_heading("This day's options");
        arguments.push(argument);
    }
    arguments
}

/// A value may start with a minus sign, as the point `-3,4` does, but an option is no value.
fn flag_value(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") {
        Err("that is an option, so the value is missing")
    } else {
        Ok(text.to_owned())
    }
}

/// Lists the day's own flags, except those with a reserved name, which the day's test reports.
fn usable_flags(day: &Description) -> impl Iterator<Item = &FlagInfo> {
    day.flags.iter().filter(|flag| !flag.is_reserved())
}

impl Request {
    /// Makes a request from a command line that has [`shared_arguments`].
    pub fn from_shared_arguments(day: &Description, arguments: &ArgMatches) -> Self {
        let wants_examples = arguments.get_flag("example");
        let source = if wants_examples { Source::Examples } else { Source::default_for(day) };
        let parts = arguments.get_one("part").copied().map_or(Parts::Both, Parts::Only);
        Self::new(day, source, parts)
    }

    /// Makes a request from a command line that has both [`shared_arguments`] and
    /// [`day_arguments`]. If the example has to stand in for a missing input, this says so on
    /// standard error.
    pub fn from_day_arguments(day: &Description, arguments: &ArgMatches) -> Self {
        let mut request = Self::from_shared_arguments(day, arguments);
        if let Some(path) = arguments.get_one::<PathBuf>("FILE") {
            let is_stdin = path.as_os_str() == "-";
            request.source = if is_stdin { Source::Stdin } else { Source::File(path.clone()) };
        }
        for flag in usable_flags(day) {
            if let Some(value) = arguments.get_one::<String>(&flag.name) {
                request.flags.push(FlagValue::new(&flag.name, value));
            }
        }

        let lacks_input = request.source == Source::Examples && !arguments.get_flag("example");
        if lacks_input && request.check_has_work().is_ok() {
            note(format_args!("Solving the example. {}", where_input_goes(day.year, day.day)));
        }
        request
    }
}
