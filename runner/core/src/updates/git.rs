//! Running Git at the top of the workspace.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use harness::output::printable;
use itertools::Itertools;

const CANNOT_RUN: &str = "cannot run git, which must be installed and on the PATH";

pub struct Git {
    root: PathBuf,
}

/// One run of Git that has not started yet.
pub struct Call {
    command: Command,
    subcommand: String,
    input: String,
}

impl Git {
    pub fn new(root: PathBuf) -> Self {
        Self { root }
    }

    /// The top of the workspace, where every path starts.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn call(&self, subcommand: &str, arguments: &[&str]) -> Call {
        let mut command = Command::new("git");
        // A submodule may hold the user's inputs, which an update must never touch.
        command.args(["-c", "submodule.recurse=false"]);
        command.current_dir(&self.root).arg(subcommand).args(arguments);
        Call { command, subcommand: subcommand.to_owned(), input: String::new() }
    }

    /// The id of the commit, folder or file that has this name, if there is one.
    pub fn find_object(&self, name: &str) -> Result<Option<String>> {
        self.call("rev-parse", &["--verify", "--quiet", name]).line_if_any()
    }
}

impl Call {
    /// Gives Git a text, all of which it must read before it prints much.
    pub fn input(mut self, input: String) -> Self {
        self.input = input;
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    /// Lets Git finish after Ctrl-C, which would otherwise leave a file half written.
    pub fn uninterrupted(mut self) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut self.command, 0);
        // This flag is `CREATE_NEW_PROCESS_GROUP`.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut self.command, 0x200);
        self
    }

    /// Runs Git on the user's terminal, where it and its hooks may ask questions and give reasons.
    pub fn run_in_view(mut self) -> Result<()> {
        let status = self.command.status().context(CANNOT_RUN)?;
        ensure!(status.success(), "`git {}` failed, for the reason above", self.subcommand);
        Ok(())
    }

    /// Runs Git only for its exit code.
    pub fn succeeds(self) -> Result<bool> {
        Ok(self.line_if_any()?.is_some())
    }

    /// The one line that Git prints, or `None` if it fails.
    pub fn line_if_any(mut self) -> Result<Option<String>> {
        let output = self.command.output().context(CANNOT_RUN)?;
        let line = String::from_utf8_lossy(&output.stdout).trim_end().to_owned();
        Ok(output.status.success().then_some(line))
    }

    /// Runs Git only for its effect.
    pub fn run(self) -> Result<()> {
        self.bytes().map(drop)
    }

    /// The one line that Git prints, without its end.
    pub fn line(self) -> Result<String> {
        Ok(self.text()?.trim_end_matches('\n').to_owned())
    }

    /// The records that Git prints under `-z`.
    pub fn records(self) -> Result<Vec<String>> {
        Ok(self.text()?.split_terminator('\0').map(str::to_owned).collect())
    }

    /// What Git prints, with a stand-in for each byte that is not UTF-8.
    pub fn text(self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }

    /// Exactly what Git prints. If it fails, the error has its own words.
    pub fn bytes(mut self) -> Result<Vec<u8>> {
        self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.command.spawn().context(CANNOT_RUN)?;
        // If Git stops reading, its exit code and its own words say why.
        let _ = child.stdin.take().context(CANNOT_RUN)?.write_all(self.input.as_bytes());
        let output = child.wait_with_output().context(CANNOT_RUN)?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let reason = stderr.lines().map(|line| printable(&line.replace('\t', "  "))).join("\n");
        ensure!(output.status.success(), "`git {}` failed:\n{reason}", self.subcommand);
        Ok(output.stdout)
    }
}
