//! The environment of the processes that we start.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// The variables that may hold the user's cookie, in the order that they are read.
pub const COOKIE_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// `cargo run` describes a program's package in the variables whose names start with one of these.
const PACKAGE_VARIABLES: [&str; 3] = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];

/// The variable to which `cargo run` adds the folders that have a program's shared libraries.
const LIBRARY_VARIABLE: &str = if cfg!(windows) {
    "PATH"
} else if cfg!(target_os = "macos") {
    "DYLD_FALLBACK_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// Makes a command for `program`, which will not inherit the cookie.
pub fn command_without_cookie(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for variable in COOKIE_VARIABLES {
        command.env_remove(variable);
    }
    command
}

/// Makes a command for the Cargo that has started us, or else for the one on the `PATH`.
///
/// It does not inherit what `cargo run` has set for this program. A build script that watches such a
/// variable would otherwise run again whenever the user went from this command to Cargo's own.
pub fn cargo_command() -> Command {
    let mut cargo = command_without_cookie(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.env_remove("CARGO");
    for (variable, _) in env::vars_os() {
        if PACKAGE_VARIABLES.iter().any(|start| variable.to_string_lossy().starts_with(start)) {
            cargo.env_remove(variable);
        }
    }
    let program = env::current_exe().unwrap_or_default();
    let mut folders = library_folders();
    folders.retain(|folder| {
        let is_in_target = program.parent().is_some_and(|target| folder.starts_with(target));
        !is_in_target && !folder.iter().any(|name| name == "rustlib")
    });
    set_library_folders(&mut cargo, folders);
    cargo
}

/// The folders in which this program looks for shared libraries.
pub fn library_folders() -> Vec<PathBuf> {
    env::var_os(LIBRARY_VARIABLE).iter().flat_map(env::split_paths).collect()
}

/// Has `command` look for shared libraries in `folders`.
pub fn set_library_folders(command: &mut Command, folders: Vec<PathBuf>) {
    if folders.is_empty() {
        command.env_remove(LIBRARY_VARIABLE);
    } else if let Ok(list) = env::join_paths(folders) {
        command.env(LIBRARY_VARIABLE, list);
    }
}
