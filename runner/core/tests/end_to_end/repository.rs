//! Copies of this repository, and Git to work on them.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::sandbox::{Ran, Sandbox};
use crate::workspace_copy::real_root;

/// Where a test's workspace takes our crates from.
pub const URL: &str = "https://localhost/aoc.git";

/// A sandbox whose folder `clone` has this repository's files, as a zip file would.
pub fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in files_offered(&sandbox, real_root()) {
        if let Ok(text) = fs::read_to_string(real_root().join(&name)) {
            sandbox.write(&format!("clone/{name}"), &text);
        }
    }
    sandbox
}

/// The files in `repository` that Git tracks, or does not ignore.
pub fn files_offered(sandbox: &Sandbox, repository: &Path) -> Vec<String> {
    let listed = git(sandbox, repository, "ls-files --cached --others --exclude-standard");
    listed.out.lines().map(String::from).collect()
}

#[track_caller]
pub fn git(sandbox: &Sandbox, folder: &Path, arguments: &str) -> Ran {
    let mut git = Command::from(sandbox.process("git".as_ref()));
    git.args(["-c", "user.name=Elf", "-c", "user.email=elf@example.com", "-c", "safe.directory=*"]);
    let ran = Ran::of(git.args(arguments.split(' ')).current_dir(folder));
    ran.exits(0);
    ran
}
