//! The command line of `cargo solve`. The day is found and built before clap sees the arguments,
//! since it decides which flags there are.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use harness::output::run_command;

use super::arguments;
use super::assignments::for_one_day;
use super::dispatch::{read_format, read_options};
use crate::commands::solve::solve;
use crate::days::{Candidate, DayFinder, DayName, OtherYear};

/// The whole of `cargo solve`. The first of `words` is the command's name.
pub fn build_and_solve(mut words: Vec<OsString>, finder: &DayFinder) -> Result<ExitCode> {
    let name = take_day_name(&mut words, finder);
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    let solution = match finder.current_day(name, OtherYear::IsTaken).and_then(Candidate::solution)
    {
        Ok(solution) => solution,
        Err(_) if wants_help => {
            arguments::solve(None).print_help()?;
            return Ok(ExitCode::SUCCESS);
        }
        Err(error) => return Err(error),
    };
    Ok(run_command(arguments::solve(Some(&solution.day)), words, |matches| {
        solve(
            for_one_day(&solution, matches)?,
            read_format(matches),
            &read_options(matches),
            finder,
        )
    }))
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
