//! The command-line arguments that a day takes, in its own binary and in the runner.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, arg, value_parser};

use super::entry::Entry;
use super::paths::input_path;
use crate::day::{FlagInfo, Part};

/// The names that a day's binary or the runner already uses, so that a day's own flag cannot.
pub(super) const RESERVED_NAMES: [&str; 9] =
    ["FILE", "help", "example", "part", "explain", "format", "bench", "compare", "save"];

/// Defines `--example` and `--part`, which mean the same for one day as for many.
pub fn shared_arguments() -> [Arg; 2] {
    let part_parser = PossibleValuesParser::new(["1", "2"])
        .map(|number| if number == "1" { Part::One } else { Part::Two });
    [
        arg!(--example "Solve the built-in example, even if your own input is there"),
        arg!(--part <N> "Solve only this part").value_parser(part_parser),
    ]
}

/// Defines the arguments that make sense only for a single day: `FILE` and the day's own flags.
pub fn day_arguments(entry: &Entry) -> Vec<Arg> {
    let path = input_path(entry.year, entry.day);
    let file = arg!([FILE])
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("example")
        .help(format!("The input, or - for standard input [default: {}]", path.display()));
    let mut arguments = vec![file];
    for flag in usable_flags(entry) {
        let argument = Arg::new(flag.name)
            .long(flag.name)
            .help(flag.help)
            .value_name("VALUE")
            .allow_negative_numbers(true)
            .help_heading("This day's options");
        arguments.push(argument);
    }
    arguments
}

/// Lists the day's own flags, except those with a reserved name, which the day's test reports.
pub(super) fn usable_flags(entry: &Entry) -> Vec<FlagInfo> {
    let mut flags = (entry.flags)();
    flags.retain(|flag| !RESERVED_NAMES.contains(&flag.name));
    flags
}
