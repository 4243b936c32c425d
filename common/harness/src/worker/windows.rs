//! The system calls that a worker makes on Windows. `unix.rs` has the same functions.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;

/// Does nothing, since a worker needs no setting up here.
pub fn prepare_worker() {}

/// Gives the pipe that is this worker's standard input. It stays the day's standard input too.
pub fn take_stdin() -> io::Result<io::Stdin> {
    Ok(io::stdin())
}

/// Gives a way to write to standard output without taking its lock, which the day may be holding.
pub fn unlocked_stdout() -> io::Result<File> {
    Ok(io::stdout().as_handle().try_clone_to_owned()?.into())
}

/// Ends this worker. A worker calls this when its runner is gone.
pub fn end_worker() {
    std::process::exit(1)
}
