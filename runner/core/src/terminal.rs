//! The runner's standard output.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Error, Result};
use common::harness::note;

/// A closed pipe does not stop the command, which may have answers to store and an exit code to give.
pub fn print_line(line: impl Display) -> Result<()> {
    // This stream drops colours in a pipe, and under NO_COLOR.
    match anstream::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the report"),
    }
}

/// For an error that stops nothing.
pub fn warn(error: &Error) {
    note(format_args!("warning: {error:#}"));
}

/// Do standard output and standard error go to the same place, as after `2>&1`?
#[cfg(unix)]
pub fn streams_are_joined() -> bool {
    use std::os::unix::fs::MetadataExt;

    let place = |file: std::fs::Metadata| (file.dev(), file.ino());
    metadata(std::io::stdout()).map(place) == metadata(std::io::stderr()).map(place)
}

#[cfg(not(unix))]
pub fn streams_are_joined() -> bool {
    false
}

#[cfg(unix)]
pub fn is_piped() -> bool {
    use std::os::unix::fs::FileTypeExt;

    metadata(std::io::stdout()).is_some_and(|file| file.file_type().is_fifo())
}

#[cfg(unix)]
fn metadata(stream: impl std::os::fd::AsFd) -> Option<std::fs::Metadata> {
    std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()
}
