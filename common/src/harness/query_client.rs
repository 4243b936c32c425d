//! The side of `cargo submit`: runs a day's binary for each [`Query`], and reads its reply.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};

use anyhow::{Context, Error, Result, anyhow};

use super::Outcome;
use super::query::{PUZZLE, QUERY, Query, REPLY_FILE, Reply, Text, lock_file_beside};
use crate::Part;
use crate::diagnostic::format_cause;

/// The binary of a day. Each question to it is answered by a process of its own.
pub struct DayExecutable {
    path: PathBuf,
    /// The puzzle that it is expected to solve. It answers nothing if it solves another.
    year: u16,
    day: u8,
    /// Variables to set for the day, by their names.
    environment: Vec<(&'static str, OsString)>,
}

/// How a day's process has ended, and what its reply file held by then.
struct Ending {
    status: ExitStatus,
    reply: Option<Reply>,
}

impl DayExecutable {
    /// Wraps the binary at `path`, which is expected to solve that year and day. It runs nothing
    /// yet.
    pub fn new(path: PathBuf, year: u16, day: u8) -> Self {
        Self { path, year, day, environment: Vec::new() }
    }

    /// Has the day see its own package in Cargo's variables, as it does under `cargo run`.
    #[must_use]
    pub fn in_package(mut self, name: &str, folder: &Path) -> Self {
        self.environment = vec![
            ("CARGO_PKG_NAME", name.into()),
            ("CARGO_MANIFEST_DIR", folder.into()),
            ("CARGO_MANIFEST_PATH", folder.join("Cargo.toml").into()),
        ];
        self
    }

    /// Is the user's input an example that has an answer?
    pub fn is_input_an_example(&self) -> Result<bool> {
        match self.run(Query::IsInputAnExample)?.into_reply()? {
            Reply::IsExample(is_example) => Ok(is_example),
            other => Err(error_in(other)),
        }
    }

    /// Solves `part` of each example that has an answer for it, and counts those examples.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        match self.run(Query::CheckExamples(part))?.into_reply()? {
            Reply::ExamplesPassed(count) => Ok(count),
            // The caller puts its own words first, so only the cause is passed on.
            other => Err(anyhow!(format_cause(&error_in(other)))),
        }
    }

    /// What a plain run on the user's input gives for `part`.
    pub fn answer(&self, part: Part) -> Result<String> {
        self.solve(Text::Input, part)?.into_answer(part)
    }

    /// Solves a part as the runner does: if part 1 ends the process, part 2 gets a new one.
    pub(super) fn solve(&self, text: Text, part: Part) -> Result<Outcome> {
        let mut ending = self.run(Query::Solve(text, part))?;
        if matches!(ending.reply, Some(Reply::SolvingPart1)) {
            ending = self.run(Query::SolvePart2Alone(text))?;
        }
        match ending.into_reply()? {
            Reply::Outcome(outcome) => Ok(outcome),
            other => Err(error_in(other)),
        }
    }

    /// Runs the binary until it ends. What the day prints goes to standard error.
    fn run(&self, query: Query) -> Result<Ending> {
        let reply_file = self.path.with_extension(format!("{}.reply", process::id()));
        let lock_file = lock_file_beside(&reply_file);
        let _ = fs::remove_file(&reply_file);
        let lock = File::create(&lock_file).context("cannot write beside the day's binary")?;
        // Where the file system has no locks, the day is only not ended along with this process.
        let _ = lock.lock();

        let status = Command::new(&self.path)
            .envs(self.environment.iter().cloned())
            .env(QUERY, query.to_wire())
            .env(PUZZLE, format!("{}/{}", self.year, self.day))
            .env(REPLY_FILE, &reply_file)
            .stdin(Stdio::null())
            .stdout(io::stderr())
            .status();
        let reply = Reply::from_wire(&fs::read_to_string(&reply_file).unwrap_or_default());
        drop(lock);
        let _ = fs::remove_file(&reply_file);
        let _ = fs::remove_file(&lock_file);
        Ok(Ending { status: status.context("cannot run the day")?, reply })
    }
}

impl Ending {
    /// The reply of a process that has finished its work.
    fn into_reply(self) -> Result<Reply> {
        match (self.status.code(), self.reply) {
            (Some(0), Some(reply)) => Ok(reply),
            (Some(code), _) => Err(anyhow!("exited with code {code} before it had finished")),
            (None, _) => Err(anyhow!("crashed ({})", self.status)),
        }
    }
}

/// The error in a reply that is not the kind that the query asks for.
fn error_in(reply: Reply) -> Error {
    match reply {
        Reply::Outcome(Outcome::Failed(error)) => error,
        _ => anyhow!("the day's reply does not fit the query"),
    }
}
