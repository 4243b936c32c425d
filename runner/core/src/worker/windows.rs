//! Here a process that a day starts is left running, and a day that reads standard input waits.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::process::{Child, Command};
use std::time::Duration;

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn pass_signals_to(_: &Child) {}

pub fn restore_terminal() {}

pub fn streams_are_joined() -> bool {
    false
}

pub fn kill(worker: &mut Child) {
    let _ = worker.kill();
}

pub fn time_stopped() -> Duration {
    Duration::ZERO
}

pub fn become_worker() -> io::Result<(io::Stdin, File)> {
    Ok((io::stdin(), io::stdout().as_handle().try_clone_to_owned()?.into()))
}

pub fn end_worker() {
    std::process::exit(1)
}
