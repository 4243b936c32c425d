//! The command line of `cargo solve`. The day is found and built before clap sees the arguments,
//! since it decides which flags there are.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use harness::output::run_command;

use super::arguments::{self, runners_option_in};
use super::assignments::for_one_day;
use super::dispatch::{read_format, read_options};
use crate::commands::solve::solve;
use crate::days::{DayFinder, DayName, OtherYear};

/// The whole of `cargo solve`. The first of `words` is the command's name.
pub fn build_and_solve(mut words: Vec<OsString>, finder: &DayFinder) -> Result<ExitCode> {
    let name = take_day_name(&mut words, finder);
    // If the day cannot be found or built, the command line can be judged only without its flags.
    let parse_without_day = || arguments::parse_without_days(arguments::solve(None), &words);
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    let day = match finder.named_or_current_day(name, OtherYear::IsTaken) {
        Ok(day) => day,
        Err(_) if wants_help => return print_help(),
        Err(error) => match parse_without_day() {
            // An option of the runner's may have hidden the day, or have been meant to choose it.
            Err(usage) if runners_option_in(&usage).is_some() => usage.exit(),
            _ => return Err(error),
        },
    };
    let solution = match day.solution() {
        Ok(solution) => solution,
        Err(_) if wants_help => return print_help(),
        Err(error) if parse_without_day().is_ok() => {
            return finder.run_as_current(day, || Err(error));
        }
        Err(error) => return Err(error),
    };
    let parsed = arguments::parse_without_days(arguments::solve(Some(&solution.day)), &words);
    Ok(run_command(parsed, |matches| {
        let assignments = for_one_day(&solution, matches)?;
        finder.run_as_current(day, || {
            solve(assignments, read_format(matches), &read_options(matches), finder)
        })
    }))
}

/// Prints the help for a day that cannot be found or built.
fn print_help() -> Result<ExitCode> {
    arguments::solve(None).print_help()?;
    Ok(ExitCode::SUCCESS)
}

/// Takes the `DAY` out of the command line, if it has one. That is the first word which belongs to no
/// option, unless that word is a `FILE`.
fn take_day_name(words: &mut Vec<OsString>, finder: &DayFinder) -> Option<DayName> {
    let mut index = 1;
    loop {
        let word = words.get(index)?.to_string_lossy();
        if !word.starts_with('-') {
            break;
        }
        index += if takes_next_word(&word) { 2 } else { 1 };
    }
    if Path::new(&words[index]).is_file() {
        return None;
    }
    let name = finder.read_name(words[index].to_str()?).ok()?;
    words.remove(index);
    Some(name)
}

/// Is `word` an option whose value is the next word? An unknown option may be a flag of the day's own,
/// and all of those take a value.
fn takes_next_word(word: &str) -> bool {
    let Some(name) = word.strip_prefix("--") else { return false };
    let mut command = arguments::solve(None);
    // Building the command adds `--help` to its options.
    command.build();
    let option = command.get_arguments().find(|option| option.get_long() == Some(name));
    !name.contains('=') && option.is_none_or(|option| option.get_action().takes_values())
}
