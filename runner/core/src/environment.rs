//! The environment of the processes that we start.

use std::env;
use std::process::Command;

/// The variables that may hold the user's cookie, in the order that they are read.
pub const COOKIE_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// Makes a command for `program`, which will not inherit the cookie.
pub fn command_without_cookie(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for variable in COOKIE_VARIABLES {
        command.env_remove(variable);
    }
    command
}

/// Makes a command for the Cargo that has started us, or else for the one on the `PATH`.
pub fn cargo_command() -> Command {
    command_without_cookie(env::var_os("CARGO").unwrap_or("cargo".into()))
}
