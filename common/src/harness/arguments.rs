//! The arguments that a day's binary and the runner share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, arg, value_parser};

use super::entry::Entry;
use super::input::input_path;
use crate::day::{FlagInfo, Part};

/// The arguments of a day's binary and of the runner. A day's flag cannot have one of these names.
pub(crate) const TAKEN: [&str; 9] =
    ["FILE", "help", "example", "part", "explain", "format", "bench", "compare", "save"];

/// The day's flags that a command line can have. The day's test reports any others.
pub(crate) fn own_flags(entry: &Entry) -> impl Iterator<Item = FlagInfo> {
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
