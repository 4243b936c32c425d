//! The commands and options that clap is to accept, with their help.

use std::ffi::OsString;
use std::time::Duration;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, arg, value_parser};
use harness::output::printable;
use harness::{Description, day_arguments, shared_arguments};

use crate::report::Format;

const USAGE: &str = "runner <DAY> [FILE]... [OPTIONS]    solve, check and time one day
       runner <YEAR> [OPTIONS]             every day of a year
       runner <COMMAND>";
const AFTER_HELP: &str = "\
A DAY is a crate such as day05_2022, its folder, a puzzle such as 2022/5, or a number such as 5.
A number's year is --year, else AOC_YEAR, else that of the latest event.
`runner <DAY> --help` and `runner <COMMAND> --help` list the options.";
const DEFAULT_DAY: &str = "[default: this folder's, or the one that you last named]";

/// The runner with every command that is named by a word.
pub fn runner() -> Command {
    Command::new("runner")
        .about("Runs the Advent of Code days in this workspace")
        .override_usage(USAGE)
        .after_help(AFTER_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([many_days("all"), start(), new(), fetch(), submit(), baseline()])
}

pub fn start() -> Command {
    let help = "The day, or a year [default: today's, or the one that unlocks within the hour]";
    Command::new("start")
        .about("Add a day or a year, with its input, title and example")
        .arg(day().required(false).help(help))
        .arg(year().requires("DAY"))
        .arg(title())
}

fn new() -> Command {
    Command::new("new").about("Add a day as a new crate").args([day(), year(), title()])
}

fn fetch() -> Command {
    Command::new("fetch")
        .about("Download your input for a day, a year, or all of your days")
        .arg(day().help("The day, such as 5 or 2022/5, a year, or `all`"))
        .arg(year())
        .arg(arg!(--answers "Also store the answers that the puzzle's page shows as accepted"))
}

pub fn submit() -> Command {
    let [_example, part] = shared_arguments();
    Command::new("submit")
        .about("Solve your input for a day, and send the answer")
        .arg(day().required(false).help(format!("The day {DEFAULT_DAY}")))
        .arg(year())
        .arg(part.help("The part to send [default: the first with no known answer]"))
        .arg(answer())
        .arg(arg!(--wait "If the site's waiting time is running, send when it is over"))
}

fn baseline() -> Command {
    Command::new("baseline").about("Keep a copy of this runner, for --versus")
}

/// The command for `all` or for a year, under the name that the user typed.
pub fn many_days(typed: &'static str) -> Command {
    let list_of_days = |arg: Arg| arg.value_delimiter(',').action(ArgAction::Append);
    Command::new(typed)
        .about("Solve, check and time every day")
        .arg(year().help("Only the days of this year"))
        .arg(list_of_days(arg!(--only <DAYS> "Only these days, such as 1,2022/5")))
        .arg(list_of_days(arg!(--skip <DAYS> "Not these days")))
        .args(run_options())
}

/// The command for one day, under the name that the user typed.
pub fn one_day(typed: &'static str, day: &Description) -> Command {
    let about = format!("{} {}: {}", day.year, day.name, printable(&day.title));
    with_day_arguments(Command::new(typed).about(about), run_options().chain([year()]), day)
}

/// `cargo solve`, after its `DAY` has been taken out. With no `day`, this is only good for its help.
pub fn solve(day: Option<&Description>) -> Command {
    let command = Command::new("solve")
        .bin_name("cargo solve")
        .about("Build one day, check its examples, and solve your input")
        .override_usage("cargo solve [DAY] [FILE]... [OPTIONS]")
        .after_help(format!("A DAY is such as 5, 2022/5 or day05_2022 {DEFAULT_DAY}"));
    let options = solve_options().chain(habits());
    match day {
        Some(day) => with_day_arguments(command, options, day),
        None => command.args(options),
    }
}

/// The options that people type out of habit, since other tools' `cargo solve` has them.
fn habits() -> [Arg; 2] {
    let refuse = |_: &str| Err::<bool, _>("to send an answer, run `cargo submit`");
    [
        // Every build is optimised already.
        arg!(--release).short('r').hide(true),
        arg!(--submit[PART]).hide(true).default_missing_value("").value_parser(refuse),
    ]
}

/// Adds `options`, any number of `FILE`s and the day's own flags. Such a flag takes the place of any
/// option with the same name.
fn with_day_arguments(
    command: Command,
    options: impl Iterator<Item = Arg>,
    day: &Description,
) -> Command {
    let own = day_arguments(day);
    let is_free = |arg: &Arg| own.iter().all(|own| own.get_id() != arg.get_id());
    command
        .args(options.filter(is_free))
        .args(&own)
        .mut_arg("FILE", |file| file.action(ArgAction::Append))
}

/// The options of every command that solves days.
fn solve_options() -> impl Iterator<Item = Arg> {
    shared_arguments().into_iter().chain([
        arg!(--format <FORMAT> "How to print the results")
            .value_parser(value_parser!(Format))
            .default_value("table"),
        arg!(--timeout <SECONDS> "Fail a step that takes longer").value_parser(parse_timeout),
        arg!(--bench "Repeat each step, and report its median time"),
    ])
}

/// The options with which the runner solves days.
fn run_options() -> impl Iterator<Item = Arg> {
    solve_options().chain([
        arg!(--versus "Time each step in turn with the baseline, and report the ratio"),
        arg!(--compare "Also run the day's other algorithms, and fail if one disagrees"),
        arg!(--save "Record the answers that are not recorded yet, beside the input"),
    ])
}

fn day() -> Arg {
    arg!(<DAY> "The day, such as 5, 2022/5 or day05_2022")
}

fn year() -> Arg {
    arg!(--year <YEAR> "The year of a day that is only a number [default: AOC_YEAR, or the latest]")
        .value_parser(value_parser!(u16))
}

fn title() -> Arg {
    arg!(--title <TITLE> "The puzzle's title, for a new crate").allow_hyphen_values(true)
}

/// An answer may be negative, but an option that follows a bare `--answer` is not taken for one.
fn answer() -> Arg {
    let parse = |text: &str| match text.strip_prefix('-') {
        Some(rest) if !rest.starts_with(|first: char| first.is_ascii_digit()) => {
            Err("that is an option, so the answer is missing")
        }
        _ => Ok(text.to_owned()),
    };
    arg!(--answer <TEXT> "Send this, and do not run the day")
        .allow_hyphen_values(true)
        .value_parser(parse)
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("expected a number of seconds above 0"),
    }
}

/// Parses the `words` of a command that links no day. An error about an option that only the runner has
/// says so.
pub fn parse_without_days(command: Command, words: &[OsString]) -> Result<ArgMatches, clap::Error> {
    command.try_get_matches_from(words).map_err(|mut error| {
        if let Some(option) = runners_option_in(&error) {
            let tip =
                format!("'{option}' is an option of the runner. See `cargo runner all --help`");
            error.remove(ContextKind::SuggestedArg);
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error
    })
}

/// The option that `error` calls unknown, if the runner has it.
pub fn runners_option_in(error: &clap::Error) -> Option<String> {
    let option = error.get(ContextKind::InvalidArg)?.to_string();
    let name = option.strip_prefix("--")?;
    let is_runners = many_days("all").get_arguments().any(|known| known.get_long() == Some(name));
    (error.kind() == ErrorKind::UnknownArgument && is_runners).then_some(option)
}

/// The value of an argument. `None` if it is not given, if the command has no such argument, or if a
/// day's own flag has taken its name.
pub fn value_of<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.try_get_one(name).ok()?.cloned()
}
