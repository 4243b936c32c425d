//! The job that starts a worker off: which day to run, and on what input.
//!
//! A job is one line of JSON, followed by the input's text. `--versus` sends it to an older
//! executable too, so its form may not change.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result};
use common::Entry;
use common::harness::PuzzleInput;
use serde_json::json;

/// The argument that makes the runner's executable a worker, which waits for a job.
pub const WORKER_ARGUMENT: &str = "--worker";

/// A job, as a worker has read it.
pub struct Job {
    day_id: String,
    pub input: PuzzleInput,
}

impl Job {
    /// Does this job ask for the day of `entry`?
    pub fn is_for(&self, entry: &Entry) -> bool {
        self.day_id == day_id(entry)
    }
}

/// Writes the job of running `entry` on `input`. The text is not put in the JSON, since it may be
/// large.
pub fn write_job(entry: &Entry, input: &PuzzleInput, pipe: &mut impl Write) -> io::Result<()> {
    let PuzzleInput { file_name, text, example_flags, flags } = input;
    // If the day wants a final newline, the worker's own executable puts it back.
    let text = text.trim_end_matches('\n');
    let header = json!([day_id(entry), file_name, text.len(), example_flags, flags]);
    pipe.write_all(format!("{header}\n").as_bytes())?;
    pipe.write_all(text.as_bytes())
}

/// Reads a job, and leaves the orders that follow it in the pipe.
pub fn read_job(pipe: &mut impl BufRead) -> Result<Job> {
    let header = pipe.lines().next().context("no job")??;
    let (day_id, file_name, text_length, example_flags, flags) = serde_json::from_str(&header)?;
    let mut text = String::with_capacity(text_length);
    pipe.take(text_length as u64).read_to_string(&mut text)?;
    Ok(Job { day_id, input: PuzzleInput { file_name, text, example_flags, flags } })
}

/// Names a day by its crate and its puzzle, as in `day05 2022/5`. The crate alone is not enough,
/// since in a baseline that name may belong to another year's puzzle.
fn day_id(entry: &Entry) -> String {
    format!("{} {}/{}", entry.name, entry.year, entry.day)
}
