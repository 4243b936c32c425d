//! Having Cargo build one day, and no other.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::DayCrate;
use super::source::text_between;
use crate::json::Object;
use crate::puzzle::PuzzleId;

impl DayCrate {
    /// Builds what `cargo run -p` would, and gives the executable's path. The user sees whatever the
    /// compiler has to say.
    pub fn build(&self) -> Result<PathBuf> {
        let mut cargo = self.cargo("build");
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let output = cargo.output().context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&output.stdout);
        let path = messages.lines().find_map(|line| Object::parse(line).ok()?.text("executable"));
        let path = path.with_context(|| format!("{} does not build", self.name))?;
        Ok(path.into())
    }

    /// The puzzle that the day's own `--help` names. `None` if the day does not build.
    pub(super) fn puzzle_in_help(&self) -> Option<PuzzleId> {
        let output = self.cargo("run").args(["--", "--help"]).output().ok()?;
        let help = String::from_utf8(output.stdout).ok()?;
        let year = text_between(&help, "Advent of Code ", ",")?;
        let day = text_between(&help, ", day ", ":")?;
        PuzzleId::parse(year, day)
    }

    /// A command of Cargo's, such as `build`, aimed at this crate's binary.
    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([subcommand, "--bin", &self.name]);
        cargo.arg("--manifest-path").arg(self.path.join("Cargo.toml"));
        cargo
    }
}
