//! An executable that workers are started from.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Result, bail};
use harness::Description;
use harness::worker::{Job, Message};

use super::display::{Printing, StepDisplay};
use super::process::{Process, UNEXPECTED_MESSAGE};
use crate::environment::{command_without_cookie, library_folders, set_library_folders};

/// A program that takes longer than this to list its days is no worker.
const DESCRIBE_TIMEOUT: Duration = Duration::from_secs(10);

/// An executable that can be a worker.
#[derive(Clone)]
pub enum Program {
    /// The runner that is running now, with the days that it links.
    Current,
    /// A baseline, or one day's own binary, which may need shared libraries from its build.
    At { path: PathBuf, built_libraries: Vec<PathBuf> },
}

impl Program {
    /// The path by which the executable can be run or copied.
    pub fn path(&self) -> io::Result<PathBuf> {
        if let Self::At { path, .. } = self {
            return Ok(path.clone());
        }
        let path = env::current_exe()?;
        // A build may have replaced the runner since it started. Linux still has the old file.
        if cfg!(target_os = "linux") && !path.exists() {
            return Ok(PathBuf::from("/proc/self/exe"));
        }
        Ok(path)
    }

    /// A command that starts the executable, as `cargo run` would.
    pub(super) fn command(&self) -> io::Result<Command> {
        let mut command = command_without_cookie(self.path()?);
        if let Self::At { built_libraries, .. } = self {
            set_library_folders(
                &mut command,
                [built_libraries.clone(), library_folders()].concat(),
            );
        }
        Ok(command)
    }

    /// Asks a worker which days the executable has. It is an error if the executable does not speak
    /// this version of the protocol.
    pub fn describe(&self) -> Result<Vec<Description>> {
        let mut worker = Process::spawn(self.command()?)?;
        worker.timeout = Some(DESCRIBE_TIMEOUT);
        let mut display = StepDisplay::new("a worker".to_owned(), Printing::Dropped);
        match worker.give_job(&Job::Describe, &mut display)? {
            Message::Days(days) => Ok(days),
            _ => bail!(UNEXPECTED_MESSAGE),
        }
    }
}
