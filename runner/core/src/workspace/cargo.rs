//! Having Cargo build one day, and no other.

use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use nojson::{RawJson, RawJsonValue};

use super::DayCrate;
use crate::environment::cargo_command;
use crate::worker::{Program, Solution};

impl DayCrate {
    /// Builds what `cargo run -p` would, and asks that binary about its day. What the compiler has to
    /// say goes to `messages`.
    pub fn build(&self, messages: Stdio) -> Result<Solution> {
        let name = &self.name;
        let mut cargo = cargo_command();
        cargo.args(["build", "--bin", name, "--message-format=json-render-diagnostics"]);
        cargo.arg("--manifest-path").arg(self.path.join("Cargo.toml"));
        let output = cargo.stderr(messages).output().context("cannot run cargo")?;
        let lines = String::from_utf8_lossy(&output.stdout);
        let program = built_program(&lines).with_context(|| format!("{name} does not build"))?;
        let day = program.describe().ok().and_then(|mut days| days.pop());
        let day = day.with_context(|| {
            format!(
                "the `main` of {name} should call `{name}::ENTRY.main()`, and read no input itself"
            )
        })?;
        Ok(Solution { day, program, folder: Some(self.path.clone()), timeout: None })
    }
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
