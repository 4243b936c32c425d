#![doc = include_str!("../README.md")]

mod answers;
mod calendar;
mod days;
mod files;
mod new;
mod report;
mod run;
mod save;
mod site;
mod timing;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::{EnumValueParser, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command, arg, value_parser};
use common::Entry;
use common::harness::{Request, day_arguments, printable, run_command, shared_arguments};

use report::Format;
use run::Options;

fn main() -> ExitCode {
    let days = days::all();
    run_command(command(&days), |arguments| {
        let (name, arguments) = arguments.subcommand().context("no command")?;
        let day = |name: &str| days.iter().find(|entry| entry.name == name).context("no such day");
        let named_day = || day(arguments.get_one::<String>("DAY").context("no day")?);
        match name {
            "all" => run(&requests_for_all(&days, arguments)?, arguments),
            "new" => {
                let day = *arguments.get_one("DAY").context("no day")?;
                let title = arguments.get_one("title").map(String::as_str);
                new::new(day, arguments.get_one("year").copied(), title).map(|()| ExitCode::SUCCESS)
            }
            "fetch" => site::fetch(named_day()?).map(|()| ExitCode::SUCCESS),
            "submit" => site::submit(named_day()?, arguments.get_one("part").copied()),
            name => run(&[Request::from_day_arguments(day(name)?, arguments)], arguments),
        }
    })
}

fn command(days: &[&'static Entry]) -> Command {
    let year = arg!(--year <YEAR>).value_parser(value_parser!(u16));
    let day = arg!(<DAY> "The day's crate, such as day15")
        .value_parser(PossibleValuesParser::new(days.iter().map(|entry| entry.name)))
        .hide_possible_values(true);
    let [_, part] = shared_arguments();

    let all = Command::new("all")
        .about("Solve, check and time every day")
        .arg(year.clone().help("Only the days of this year"))
        .args(run_arguments());
    let new = Command::new("new")
        .about("Add a day as a new crate")
        .arg(arg!(<DAY> "The day of December, such as 5").value_parser(new::day_number))
        .arg(year.help("The year [default: the latest event that has begun]"))
        .arg(arg!(--title <TITLE> "The puzzle's title").allow_hyphen_values(true));
    let fetch = Command::new("fetch").about("Download your input for a day").arg(&day);
    let submit = Command::new("submit")
        .about("Solve your input for a day, and send the answer")
        .args([day, part.help("The part to send [default: the first with no recorded answer]")]);
    let each_day = days.iter().map(|entry| {
        Command::new(entry.name)
            .about(format!("{}: {}", entry.year, printable(entry.title)))
            .args(run_arguments())
            .args(day_arguments(entry))
    });
    Command::new("runner")
        .about("Runs the Advent of Code days in this workspace")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([all, new, fetch, submit])
        .subcommands(each_day)
}

fn run_arguments() -> impl Iterator<Item = Arg> {
    shared_arguments().into_iter().chain([
        arg!(--format <FORMAT> "How to print the results")
            .value_parser(EnumValueParser::<Format>::new())
            .default_value("table"),
        arg!(--bench "Repeat each step, and report its median time"),
        arg!(--compare "Also run the day's other algorithms, and fail if one disagrees"),
        arg!(--save "Record the answers that are not recorded yet, beside the input"),
    ])
}

fn requests_for_all<'a>(days: &[&'a Entry], arguments: &ArgMatches) -> Result<Vec<Request<'a>>> {
    let year = arguments.get_one::<u16>("year");
    if let Some(year) = year {
        ensure!(days.iter().any(|entry| entry.year == *year), "there is no day of {year} here");
    }
    let days = days.iter().filter(|entry| year.is_none_or(|year| entry.year == *year));
    Ok(days.map(|entry| Request::from_shared_arguments(entry, arguments)).collect())
}

fn run(requests: &[Request], arguments: &ArgMatches) -> Result<ExitCode> {
    let [bench, compare, save] = ["bench", "compare", "save"].map(|flag| arguments.get_flag(flag));
    let options = Options { bench, compare, save };
    let days: Vec<_> =
        requests.iter().map(|request| run::day(request, options)).collect::<Result<_>>()?;
    report::print(&days, *arguments.get_one("format").context("no format")?)?;
    Ok(if days.iter().all(|day| day.faults().is_empty()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
