//! A day, together with the program that solves it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use harness::Description;
use harness::solving::PuzzleInput;
use harness::worker::{Job, Message, Purpose};

use super::display::{Printing, StepDisplay};
use super::process::{Process, UNEXPECTED_MESSAGE};
use super::program::Program;

/// A day that is ready to be run. Every command runs a day through one of these.
#[derive(Clone)]
pub struct Solution {
    pub day: Description,
    pub program: Program,
    /// The folder of the day's crate, if that is known.
    pub folder: Option<PathBuf>,
    /// A step that takes longer than this fails.
    pub timeout: Option<Duration>,
}

impl Solution {
    /// Starts a worker for `input`, and waits until it is ready for orders. The day sees its own
    /// package in Cargo's variables, as it does under `cargo run`.
    pub(super) fn start_worker(&self, input: &PuzzleInput, purpose: Purpose) -> Result<Process> {
        let mut command = self.program.command()?;
        command.env("CARGO_PKG_NAME", &self.day.name);
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_MANIFEST_PATH");
        if let Some(folder) = &self.folder {
            command.env("CARGO_MANIFEST_DIR", folder);
            command.env("CARGO_MANIFEST_PATH", folder.join("Cargo.toml"));
        }
        let mut worker = Process::spawn(command)?;

        let day_name = self.day.name.clone();
        let mut display = StepDisplay::new(day_name.clone(), Printing::Shown);
        let job = Job::Solve {
            day_name,
            checkout: self.day.checkout.clone(),
            input: input.clone(),
            purpose,
        };
        let Message::Ready = worker.give_job(&job, &mut display)? else {
            bail!(UNEXPECTED_MESSAGE)
        };
        // The limit is set only now, since starting up is no part of a step.
        worker.timeout = self.timeout;
        Ok(worker)
    }
}
