//! How `cargo submit` has a day's own binary check its examples and solve its input.
//!
//! A day may own any flag and print anything. So the errand goes in an environment variable, and
//! the reply comes back in a file.

use std::path::PathBuf;
use std::process::{self, Command, ExitCode, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::check::{check_examples, example_problem, is_answered_example};
use super::entry::Entry;
use super::{Outcome, Request, Source, input_path};
use crate::day::Part;
use crate::diagnostic::format_cause;

/// It holds the puzzle, a verb, a part, and for an example its index: `2023/5 example 2 0`.
const ERRAND: &str = "AOC_ERRAND";
const REPLY_FILE: &str = "AOC_ERRAND_REPLY";

/// The binary of a day that should be this puzzle. Each errand has a process of its own.
pub struct DayBinary {
    pub path: PathBuf,
    pub year: u16,
    pub day: u8,
}

impl DayBinary {
    /// Is the user's input an example that has an answer?
    pub fn is_input_an_example(&self) -> Result<bool> {
        Ok(self.ask("is-example 1")?.into_answer(Part::One)? == "true")
    }

    /// As [`check_examples`].
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        let count = self.ask(&format!("examples {part}"))?.into_answer(part);
        Ok(count.map_err(|error| anyhow!(format_cause(&error)))?.parse()?)
    }

    /// What a plain run on the user's input gives for `part`.
    pub fn answer(&self, part: Part) -> Result<String> {
        self.ask(&format!("input {part}"))?.into_answer(part)
    }

    fn ask(&self, errand: &str) -> Result<Outcome> {
        let file = self.path.with_extension(format!("{}.reply", process::id()));
        let _ = fs::remove_file(&file);
        let mut command = Command::new(&self.path);
        command.env(ERRAND, format!("{}/{} {errand}", self.year, self.day)).env(REPLY_FILE, &file);
        let status = command.stdin(Stdio::null()).stdout(io::stderr()).status();
        let reply = fs::read_to_string(&file).unwrap_or_default();
        let _ = fs::remove_file(&file);
        let status = status.context("cannot run the day")?;
        match (status.code(), reply.split_once('\n')) {
            (Some(0), Some((kind, text))) => Ok(Outcome::from_wire(kind, text)),
            (Some(code), _) => bail!("exited with code {code} before it had finished"),
            (None, _) => bail!("crashed ({status})"),
        }
    }
}

/// The binary's side. `None` if it has no errand.
pub(crate) fn serve(entry: &Entry) -> Option<Result<ExitCode>> {
    let file = env::var_os(REPLY_FILE)?;
    let (kind, text) =
        obey(entry, &env::var(ERRAND).ok()?).unwrap_or_else(Outcome::Failed).to_wire();
    let written = fs::write(file, format!("{kind}\n{text}")).context("cannot write the reply");
    Some(written.map(|()| ExitCode::SUCCESS))
}

fn obey(entry: &Entry, errand: &str) -> Result<Outcome> {
    let Entry { name, year, day, .. } = *entry;
    let words: Vec<&str> = errand.split(' ').collect();
    ensure!(words[0] == format!("{year}/{day}"), "{name} is {year}/{day}, not {}", words[0]);
    let part = if words.get(2) == Some(&"1") { Part::One } else { Part::Two };
    let input = Request::new(entry, Source::File(input_path(year, day)), None);
    Ok(match words[1..] {
        ["is-example", _] => {
            let text = &input.problems()?[0].question.text;
            Outcome::Answer(is_answered_example(entry, text).to_string())
        }
        ["examples", _] => {
            let binary = DayBinary { path: env::current_exe()?, year, day };
            let count = check_examples(entry, part, |problem| {
                let index = problem.example_index.unwrap_or_default();
                binary.ask(&format!("example {part} {index}")).unwrap_or_else(Outcome::Failed)
            });
            Outcome::Answer(count?.to_string())
        }
        ["example", _, index] => example_problem(entry, index.parse()?, part)?.solve_up_to(part),
        _ => input.problems()?[0].solve_up_to(part),
    })
}
