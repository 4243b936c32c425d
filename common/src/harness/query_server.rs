//! The side of a day's binary: answers the [`Query`] that `cargo submit` has started it with.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

use super::check::{check_examples, example_problem, is_answered_example};
use super::query::{PUZZLE, QUERY, Query, REPLY_FILE, Reply, Text, lock_file_beside};
use super::{DayExecutable, Outcome, Problem, Request, Source, input_path};
use crate::{Entry, Part};

/// The thread that waits for the asking process needs little, and not a day's deep stack.
const WATCHER_STACK: usize = 256 << 10;

/// Answers the query in the environment. `None` if there is none, as in any run by a user.
pub(crate) fn serve(entry: &Entry) -> Option<Result<ExitCode>> {
    let query = env::var(QUERY).ok()?;
    let reply_file = PathBuf::from(env::var_os(REPLY_FILE)?);
    exit_with_asking_process(reply_file.clone());
    let reply = match handle_query(entry, &query, &reply_file) {
        Ok(reply) => reply,
        Err(error) => Reply::Outcome(Outcome::Failed(error)),
    };
    Some(write_reply(&reply_file, &reply).map(|()| ExitCode::SUCCESS))
}

/// Starts a thread that ends this process when the asking one is gone, whatever the day is doing.
fn exit_with_asking_process(reply_file: PathBuf) {
    let _ = thread::Builder::new().stack_size(WATCHER_STACK).spawn(move || {
        let lock_file = lock_file_beside(&reply_file);
        if File::open(&lock_file).and_then(|file| file.lock_shared()).is_ok() {
            let _ = fs::remove_file(lock_file);
            let _ = fs::remove_file(reply_file);
            process::exit(1);
        }
    });
}

fn handle_query(entry: &Entry, query: &str, reply_file: &Path) -> Result<Reply> {
    let own = format!("{}/{}", entry.year, entry.day);
    let wanted = env::var(PUZZLE).unwrap_or_default();
    ensure!(own == wanted, "{} is {own}, not {wanted}", entry.name);
    match Query::from_wire(query)? {
        Query::IsInputAnExample => {
            let problem = problem_for(entry, Text::Input, Part::One)?;
            Ok(Reply::IsExample(is_answered_example(entry, &problem.question.text)))
        }
        Query::CheckExamples(part) => {
            Ok(Reply::ExamplesPassed(check_examples_in_new_processes(entry, part)?))
        }
        Query::Solve(text, part) => {
            let problem = problem_for(entry, text, part)?;
            let parsed = problem.parse()?;
            if part == Part::Two && problem.parts.contains(&Part::One) {
                write_reply(reply_file, &Reply::SolvingPart1)?;
                parsed.solve(Part::One);
                fs::remove_file(reply_file).context("cannot remove the reply")?;
            }
            Ok(Reply::Outcome(parsed.solve(part)))
        }
        Query::SolvePart2Alone(text) => {
            let problem = problem_for(entry, text, Part::Two)?;
            Ok(Reply::Outcome(problem.parse()?.solve(Part::Two)))
        }
    }
}

/// Counts the examples that give their answer to `part`, and fails at the first that does not. Each
/// gets a process of its own, so that none finds what another has left behind.
fn check_examples_in_new_processes(entry: &Entry, part: Part) -> Result<usize> {
    let executable = DayExecutable::new(env::current_exe()?, entry.year, entry.day);
    check_examples(entry, part, |problem| {
        let index = problem.example_index.context("the problem is no example");
        let outcome = index.and_then(|index| executable.solve(Text::Example { index }, part));
        outcome.unwrap_or_else(Outcome::Failed)
    })
}

/// The problem in which `part` of `text` is solved. For the user's input, that always has both
/// parts.
fn problem_for(entry: &Entry, text: Text, part: Part) -> Result<Problem<'_>> {
    match text {
        Text::Example { index } => example_problem(entry, index, part),
        Text::Input => {
            let source = Source::File(input_path(entry.year, entry.day));
            Request::new(entry, source, None).problems()?.pop().context("there is no input")
        }
    }
}

fn write_reply(file: &Path, reply: &Reply) -> Result<()> {
    fs::write(file, reply.to_wire()).context("cannot write the reply")
}
