//! The runner's standard output.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;

/// Unlike `println!`, it cannot panic.
pub fn print_line(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Do standard output and standard error go to the same place, as after `2>&1`?
#[cfg(unix)]
pub fn streams_are_joined() -> bool {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let place = |stream: BorrowedFd| {
        let file = std::fs::File::from(stream.try_clone_to_owned().ok()?).metadata().ok()?;
        Some((file.dev(), file.ino()))
    };
    place(io::stdout().as_fd()) == place(io::stderr().as_fd())
}

#[cfg(not(unix))]
pub fn streams_are_joined() -> bool {
    false
}
