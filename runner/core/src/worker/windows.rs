//! The system calls that the runner makes about its workers on Windows. `unix.rs` has the same public
//! functions. Windows gets less: a process that a day starts is left running.

use std::io;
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
