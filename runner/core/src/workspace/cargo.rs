//! Having Cargo build one day, and no other.

use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use nojson::RawJson;

use super::DayCrate;
use crate::environment::cargo_command;
use crate::worker::{Program, Solution};

impl DayCrate {
    /// Builds what `cargo run -p` would, and asks that binary about its day. The user sees whatever
    /// the compiler has to say.
    pub fn build(&self) -> Result<Solution> {
        self.build_with_messages_to(Stdio::inherit())
    }

    /// Does what [`Self::build`] does, but shows nothing.
    pub(super) fn build_silently(&self) -> Result<Solution> {
        self.build_with_messages_to(Stdio::null())
    }

    fn build_with_messages_to(&self, messages: Stdio) -> Result<Solution> {
        let name = &self.name;
        let mut cargo = cargo_command();
        cargo.args(["build", "--bin", name, "--message-format=json-render-diagnostics"]);
        cargo.arg("--manifest-path").arg(self.path.join("Cargo.toml"));
        let output = cargo.stderr(messages).output().context("cannot run cargo")?;
        let lines = String::from_utf8_lossy(&output.stdout);
        let executable = lines.lines().rev().find_map(executable_in);
        let executable = executable.with_context(|| format!("{name} does not build"))?;

        let program = Program::At(executable);
        let day = program.describe().ok().and_then(|mut days| days.pop());
        let day =
            day.with_context(|| format!("the `main` of {name} should call `ENTRY.main()`"))?;
        Ok(Solution { day, program, folder: Some(self.path.clone()), timeout: None })
    }
}

/// The executable that a line of Cargo's JSON names as built, if it names one.
fn executable_in(line: &str) -> Option<PathBuf> {
    let message = RawJson::parse(line).ok()?;
    message.value().to_member("executable").ok()?.required().ok()?.try_into().ok()
}
