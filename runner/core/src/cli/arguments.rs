//! The shape of the command line.

use std::time::Duration;

use clap::{Arg, ArgAction, Command, arg, value_parser};
use common::Entry;
use common::harness::{day_arguments, printable, shared_arguments};

use super::day_name::DayName;
use crate::report::Format;

const DAYS: &str = "A DAY is a crate such as day05_2022, a puzzle such as 2022/5, or a number such as 5.\n\
    A number's year is --year, else AOC_YEAR, else that of the latest event.";
const USAGE: &str = "runner <DAY> [FILE]... [OPTIONS]    solve, check and time one day
       runner <YEAR> [OPTIONS]             every day of a year
       runner <COMMAND>";

/// Every command but the days and years. There may be hundreds of those, so only one that is named
/// is added.
pub fn runner() -> Command {
    let new = Command::new("new").about("Add a day as a new crate").args([day(), year(), title()]);
    let fetch = Command::new("fetch")
        .about("Download your input for a day, or for each day of a year")
        .args([day().help("The day, such as 5 or 2022/5, or a year"), year()])
        .arg(arg!(--answers "Also store the answers that the puzzle's page shows as accepted"));
    let baseline = Command::new("baseline").about("Keep a copy of this runner, for --versus");
    Command::new("runner")
        .about("Runs the Advent of Code days in this workspace")
        .override_usage(USAGE)
        .after_help(format!(
            "{DAYS}\n`runner <DAY> --help` and `runner <COMMAND> --help` list the options."
        ))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([many_days("all"), start(), new, fetch, submit(), baseline])
}

pub fn start() -> Command {
    let day = day()
        .required(false)
        .help("The day, or a year [default: today's, or the one that unlocks within the hour]");
    Command::new("start").about("Add a day or a year, with its input, title and example").args([
        day,
        year().requires("DAY"),
        title(),
    ])
}

pub fn submit() -> Command {
    let [_, part] = shared_arguments();
    Command::new("submit")
        .about("Solve your input for a day, and send the answer")
        .arg(day().required(false).help("The day [default: the one whose folder this is]"))
        .arg(year())
        .arg(part.help("The part to send [default: the first with no known answer]"))
        .arg(arg!(--answer <TEXT> "Send this, and do not run the day").allow_hyphen_values(true))
}

/// `all`, or a year under the name that the user typed.
pub fn many_days(name: &'static str) -> Command {
    let list = |arg: Arg| {
        arg.value_parser(value_parser!(DayName)).value_delimiter(',').action(ArgAction::Append)
    };
    Command::new(name)
        .about("Solve, check and time every day")
        .arg(year().help("Only the days of this year"))
        .arg(list(arg!(--only <DAYS> "Only these days, such as 1,2022/5")))
        .arg(list(arg!(--skip <DAYS> "Not these days")))
        .args(run_arguments())
}

/// The command for one day, under the name that the user typed. The day's own flags win.
pub fn one_day(typed: &'static str, entry: &Entry) -> Command {
    let own = day_arguments(entry);
    let is_free = |arg: &Arg| own.iter().all(|own| own.get_id() != arg.get_id());
    Command::new(typed)
        .about(format!("{} {}: {}", entry.year, entry.name, printable(entry.title)))
        .args(run_arguments().chain([year()]).filter(is_free))
        .args(&own)
        .mut_arg("FILE", |file| file.action(ArgAction::Append))
}

fn run_arguments() -> impl Iterator<Item = Arg> {
    shared_arguments().into_iter().chain([
        arg!(--format <FORMAT> "How to print the results")
            .value_parser(value_parser!(Format))
            .default_value("table"),
        arg!(--timeout <SECONDS> "Fail a step that takes longer").value_parser(seconds),
        arg!(--bench "Repeat each step, and report its median time"),
        arg!(--versus "Time each step in turn with the baseline, and report the ratio"),
        arg!(--compare "Also run the day's other algorithms, and fail if one disagrees"),
        arg!(--save "Record the answers that are not recorded yet, beside the input"),
    ])
}

fn day() -> Arg {
    arg!(<DAY> "The day, such as 5, 2022/5 or day05_2022").value_parser(value_parser!(DayName))
}

fn year() -> Arg {
    arg!(--year <YEAR> "The year of a day that is only a number [default: AOC_YEAR, or the latest]")
        .value_parser(value_parser!(u16))
}

fn title() -> Arg {
    arg!(--title <TITLE> "The puzzle's title, for a new crate").allow_hyphen_values(true)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
