//! The system calls that workers need on Windows. `unix.rs` has the same public functions.
//!
//! Windows gets less: a process that a day starts is left running, and a day that reads standard
//! input waits.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::process::{Child, Command};
use std::time::Duration;

pub fn spawn_worker(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Does nothing, since Ctrl-C reaches a worker through the console that it shares with the runner.
pub fn forward_signals_to(_worker: &Child) {}

/// Kills the worker, but not what it has started.
pub fn kill_worker(worker: &mut Child) {
    let _ = worker.kill();
}

/// Gives zero, since Windows has no Ctrl-Z to pause the runner with.
pub fn time_stopped() -> Duration {
    Duration::ZERO
}

/// Standard output and standard error are always taken to go to different places.
pub fn streams_are_joined() -> bool {
    false
}

/// Does nothing, since the console's settings are not saved.
pub fn restore_terminal_settings() {}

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
