//! What is asked of Cargo.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use nojson::{RawJson, RawJsonValue};

use crate::environment::cargo_command;
use crate::worker::Program;

/// Can Cargo resolve the workspace from its `root`, and load it from the folder of a `day`, as
/// [`build`] does? If not, Cargo has told the user why.
pub fn can_load(root: &Path, day: &Path) -> Result<bool> {
    let succeeds = |arguments: &[&str], folder: &Path| -> Result<bool> {
        let mut cargo = cargo_for(arguments, folder);
        Ok(cargo.stdout(Stdio::null()).status().context("cannot run cargo")?.success())
    };
    // This package's tree is all downloaded, so Cargo needs the network only for a new dependency.
    Ok(succeeds(&["tree", "--package=runner-commands"], root)?
        && succeeds(&["metadata", "--no-deps", "--format-version=1"], day)?)
}

/// Builds the program of the crate in `folder`, and no other day.
pub fn build(name: &str, folder: &Path, messages: Stdio) -> Result<Program> {
    let arguments = ["build", "--bin", name, "--message-format=json-render-diagnostics"];
    let mut cargo = cargo_for(&arguments, folder);
    let output = cargo.stderr(messages).output().context("cannot run cargo")?;
    built_program(&String::from_utf8_lossy(&output.stdout))
        .with_context(|| format!("{name} does not build"))
}

/// A Cargo command for the manifest in `folder`.
fn cargo_for(arguments: &[&str], folder: &Path) -> Command {
    let mut cargo = cargo_command();
    cargo.args(arguments).arg("--manifest-path").arg(folder.join("Cargo.toml"));
    cargo
}

/// The program that Cargo's lines of JSON name as built. Like `cargo run`, it looks for shared
/// libraries in those folders of the build that a build script has named.
fn built_program(lines: &str) -> Option<Program> {
    let path: PathBuf = lines.lines().rev().find_map(|line| value_in(line, "executable"))?;
    let mut built_libraries = Vec::new();
    for linked in lines.lines().filter_map(|line| value_in::<Vec<String>>(line, "linked_paths")) {
        for folder in linked {
            built_libraries.push(PathBuf::from(&folder));
            // A folder may come after its kind, as in `native=/some/folder`.
            built_libraries.extend(folder.split_once('=').map(|(_, rest)| PathBuf::from(rest)));
        }
    }
    let build_folder = path.parent()?;
    built_libraries.retain(|folder| folder.starts_with(build_folder));
    Some(Program::At { path, built_libraries })
}

/// The value under `key` in a line of JSON, if it has one of that type.
fn value_in<T>(line: &str, key: &str) -> Option<T>
where
    T: for<'text, 'raw> TryFrom<RawJsonValue<'text, 'raw>>,
{
    let message = RawJson::parse(line).ok()?;
    message.value().to_member(key).ok()?.required().ok()?.try_into().ok()
}
